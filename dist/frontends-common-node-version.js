function nodeVersionProblem(version = process.versions.node) {
	const [major = 0, minor = 0] = version.split(".").map(Number);
	if (major === 20 && minor >= 19 || major === 22 && minor >= 2 || major > 22) return void 0;
	return `machseal cannot run on Node ${version}: use Node 20 from 20.19, or 22.2 or later`;
}
export { nodeVersionProblem as t };
