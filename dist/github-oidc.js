import { F as string, M as safeParse, O as pipe, S as object, T as parseJson, v as nonEmpty } from "./dist.js";
import { L as Retry, T as asBuffer, Z as MachsealError } from "./core.js";
const permissionHint = "Give the job `permissions: id-token: write`. A fork's pull request cannot have it.";
const tokenReply = pipe(string(), parseJson(), object({ value: pipe(string(), nonEmpty()) }));
async function githubIdToken(audience, context) {
	const { ACTIONS_ID_TOKEN_REQUEST_URL: base = "", ACTIONS_ID_TOKEN_REQUEST_TOKEN: bearer } = context.env;
	if (!bearer || !/^https?:/.test(base) || !URL.canParse(base)) throw new MachsealError("bad-credentials", "This run cannot get a GitHub OIDC token", { hint: permissionHint });
	context.secret(bearer);
	const url = new URL(base);
	url.searchParams.set("audience", audience);
	const token = await context.http({
		service: "GitHub’s token service",
		maxBytes: 65536,
		request: () => ({
			url: url.href,
			method: "GET",
			headers: { authorization: `Bearer ${bearer}` }
		}),
		read({ status, body }) {
			if (status !== 200) throw new MachsealError("bad-credentials", `GitHub gave no OIDC token (HTTP ${status})`, { hint: permissionHint });
			const reply = safeParse(tokenReply, asBuffer(body).toString());
			return reply.success ? reply.output.value : new Retry("sent no token");
		}
	});
	context.secret(token);
	return token;
}
export { githubIdToken as t };
