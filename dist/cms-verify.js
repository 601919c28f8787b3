import { a as orphanProblems, l as validityProblems, o as purposeProblems } from "./chain-rules.js";
import { n as bindsDirectories } from "./hash-agility.js";
import { l as contentTypes } from "./certificate.js";
import { a as unreadable, r as parseSignedData, t as checkSignedData } from "./signed-data.js";
import { i as signerOf } from "./signer.js";
import { i as parseToken, n as foreignTimestamp, t as checkToken } from "./timestamp-token.js";
function verifyCodeDirectories(cms, directories, trust, expiry) {
	const [primary] = directories;
	if (!primary) return { problems: ["There is no CodeDirectory"] };
	try {
		const data = parseSignedData(cms);
		const verdict = verifyDetached(data, primary.bytes, trust, {
			...expiry,
			purpose: "code"
		});
		if (verdict.problems.length > 0) return verdict;
		const binds = bindsDirectories(data.attributes, directories);
		if (binds === false) return {
			...verdict,
			problems: ["The CodeDirectories are not the ones that were signed"]
		};
		return {
			...verdict,
			boundDirectories: binds ? directories.length : 1
		};
	} catch (error) {
		return { problems: [unreadable("The CMS signature", error)] };
	}
}
function openSignedContent(cms, trust) {
	let content = new Uint8Array();
	try {
		const data = parseSignedData(cms);
		if (!data.content) return {
			content,
			problems: ["The CMS signature holds no content"]
		};
		content = data.content;
		const { chain, problems } = checkSigner(data, content, trust);
		return {
			content,
			problems,
			...!chain.orphan && { signer: signerOf(chain) }
		};
	} catch (error) {
		return {
			content,
			problems: [unreadable("The CMS signature", error)]
		};
	}
}
function verifyDetached(data, content, trust, { purpose, now, demandUnexpired }) {
	const { chain, problems } = checkSigner(data, content, trust);
	if (data.content) problems.push("The CMS signature holds content of its own");
	problems.push(...purposeProblems(chain.leaf, purpose));
	const stamp = verifyTimestamp(data, chain, trust);
	if (!data.timestampToken && demandUnexpired) problems.push(...validityProblems(chain.certificates, now));
	return {
		...stamp,
		problems: [...problems, ...stamp.problems],
		...!chain.orphan && { signer: signerOf(chain) },
		...data.signingTime && { signingTime: data.signingTime }
	};
}
function checkSigner(data, content, trust) {
	const { chain, problems } = checkSignedData(data, content, trust);
	if (data.contentType !== contentTypes.data) problems.push("The signed content is not plain data");
	return {
		chain,
		problems: [...orphanProblems(chain), ...problems]
	};
}
function verifyTimestamp({ timestampToken, signature }, signerChain, trust) {
	if (!timestampToken) return { problems: [] };
	try {
		const token = parseToken(timestampToken);
		const { chain, problems } = checkToken(token, signature, trust);
		if (problems.length > 0) return { problems: problems.map((problem) => `The timestamp is not valid. ${problem}`) };
		const outOfDate = validityProblems(signerChain.certificates, token.time);
		return {
			timestamp: {
				time: token.time,
				apple: chain.apple
			},
			problems: [...signerChain.apple && !chain.apple ? [foreignTimestamp] : [], ...outOfDate.map((problem) => `${problem}, which rules out the time of its timestamp`)]
		};
	} catch (error) {
		return { problems: [unreadable("The timestamp", error)] };
	}
}
export { openSignedContent, verifyCodeDirectories };
