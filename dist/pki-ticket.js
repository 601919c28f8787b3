import { Nn as enforceLimit } from "./core.js";
import { bi as paddedElement, gi as malformedDer, ji as wholeElement, si as childrenOf } from "./verifying.js";
import { n as parseTicket } from "./formats-ticket.js";
import { F as parseProblem, Y as isValidSignature, z as chainProblems } from "./cms-reading.js";
import { Ht as markers } from "./signing.js";
function verifyTicket(bytes, trust) {
	try {
		const ticket = parseTicket(bytes);
		const problems = ticketProblems(ticket, trust);
		return {
			problems,
			hashes: problems.length > 0 ? [] : ticket.hashes,
			issued: ticket.issued
		};
	} catch (error) {
		return {
			problems: [parseProblem("The ticket", error)],
			hashes: []
		};
	}
}
function ticketProblems({ chain, signed, signature }, trust) {
	const carried = childrenOf(wholeElement(chain));
	enforceLimit("certificates", carried.length);
	const [leaf, ...others] = carried.map(({ bytes }) => trust.parse(bytes));
	if (!leaf) throw malformedDer();
	if (!isValidSignature(leaf, "sha256", signed, paddedElement(signature).bytes)) return ["The ticket does not match its signature"];
	const { certificates, apple } = trust.chainOf(leaf, others);
	return apple && certificates.length === 3 && leaf.extensions.has(markers.ticketSigner) && certificates[1]?.extensions.has(markers.ticketAuthority) ? chainProblems(certificates) : ["The ticket was not signed by Apple\u2019s notary"];
}
export { verifyTicket };
