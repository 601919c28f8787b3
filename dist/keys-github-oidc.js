import { F as string, O as pipe, S as object, v as nonEmpty } from "./valibot.js";
import { Ct as asPrivateUrl, Ln as MachsealError } from "./core.js";
import { i as readJson, s as unreadableReply } from "./system-replies.js";
const permissionHint = "Give the job `permissions: id-token: write`. A fork's pull request cannot have it.";
const tokenReply = object({ value: pipe(string(), nonEmpty()) });
async function githubIdToken(audience, context) {
	const { ACTIONS_ID_TOKEN_REQUEST_URL: base = "", ACTIONS_ID_TOKEN_REQUEST_TOKEN: bearer } = context.env;
	const url = asPrivateUrl(base);
	if (!bearer || !url) throw new MachsealError("bad-credentials", "This run cannot get a GitHub OIDC token", { hint: permissionHint });
	context.secret(bearer);
	url.searchParams.set("audience", audience);
	const token = await context.http({
		service: "GitHub\u2019s token service",
		maxBytes: 65536,
		request: () => ({
			url: url.href,
			method: "GET",
			headers: { authorization: `Bearer ${bearer}` }
		}),
		read({ status, body }) {
			if (status !== 200) throw new MachsealError("bad-credentials", `GitHub gave no OIDC token (HTTP ${status})`, { hint: permissionHint });
			return readJson(tokenReply, body)?.value ?? unreadableReply;
		}
	});
	context.secret(token);
	return token;
}
export { githubIdToken as t };
