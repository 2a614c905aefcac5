import { __toESM } from "./rolldown-runtime.js";
import { CONFIG_PATH, CONFIG_PATHS, EQUIVALENCE_CAVEAT, FIGURES, FIGURE_NAMES, GitError, MODEL_KEY_VARIABLE, MachineError, NO_SPACE, PAPER_PROMPT, PLACEHOLDER, STRENGTH_DEFAULTS, SURVEY_DEFAULTS, SURVEY_FILE, UsageError, answerKeyOf, asList, asMachineError, askGit, branchState, buildGraph, buildPrior, byVersion, cacheFolder, caveatsOf, checkConfig, checkSentence, checkShard, commitIdSchema, commonest, conclude, countSuspects, counted, duration, effortOf, emptyFinding, escapeRegExp, figureRows, firstLine, firstParentChain, fixReachSentences, fixesTrailers, fullDiskError, generatorTable, getOrCompute, groupBy, groupFindings, hunksTitle, idOf, isCaught, isSameTest, isStronger, labelOf as labelOf$2, labelSentence, lifeSentence, listSome, locateFrontiers, mainlineMergeOf, mean, measureTests, membersOf as membersOf$2, mentions as mentions$1, mergeConfig, messageOf, milliseconds, modelSentence, mutantTotals, mutantsOf, nextProbes, orNothing, orUndefined, outcomeSchema, overallOf, parentsIn, parentsOf, parseConfig, parseLeniently as parseLeniently$1, placeOf as placeOf$3, plainLine, printable, regressionTests, releaseLines, resultSchema as resultSchema$1, runGit, settingsToRepeat, shardSchema, shareOf, sharedLines, shortId, shorten, splitOutput, spreadOf, stageRecordSchema, stageSchema, strengthOf, strengthParts, surveySchema, tableAt, tally, testLabel, transplantability, valueAt, verdictSchema, verdictSentence, wasRun, weightOf, withAncestors, withDescendants, withPicture, withReplaysByDate, withoutBom, withoutColour } from "./common.js";
import { _enum, array, boolean, discriminatedUnion, int, literal, number, object, record, require_dist, require_shell_quote, string, tuple, union, unknown } from "./vendor-common.js";
import { Language, Parser as Parser$1, Parser$1 as Parser, XMLParser, applyPatch, createTwoFilesPatch, diffArrays, execa, h, json2xml_default, pLimit, parse as parse$8, parse$1 as parse$7, parsePatch, require_escape_html, require_lib, require_picomatch, require_proper_lockfile, require_semver, stringify as stringify$2, stringify$1, structuredPatch } from "./vendor-engine.js";
import { createRequire, isBuiltin } from "node:module";
import { setMaxListeners } from "node:events";
import { spawn } from "node:child_process";
import { basename, delimiter, dirname, extname, isAbsolute, join, parse as parse$6, posix, relative, resolve, sep } from "node:path";
import { chmodSync, closeSync, constants, copyFileSync, createReadStream, existsSync, lstatSync, mkdirSync, mkdtempSync, openSync, readFileSync, readSync, readdirSync, readlinkSync, realpathSync, renameSync, rmSync, statSync, statfsSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { mkdir, readFile, readdir, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { createHash, randomUUID } from "node:crypto";
import { availableParallelism, constants as constants$1, hostname, tmpdir } from "node:os";
import { setTimeout as setTimeout$1 } from "node:timers/promises";
// package.json
var version = "0.1.0";
var description = "Finds the commit that introduced a bug by running its regression test in ancestor commits";
// src/report/csv.ts
const LONGEST_CELL$1 = 2e3;
function csvOf(headings, rows) {
	const textOf = (cell) => typeof cell === "object" ? cell.join(" ") : plainLine(String(cell ?? ""), LONGEST_CELL$1);
	return stringify$1([headings, ...rows].map((row) => row.map(textOf)), { escape_formulas: true });
}
// src/report/batch.ts
const RESULTS_TABLE = "results.csv";
const BATCH_FILE = "batch.json";
const RESULTS_FOLDER = "results";
const DATASET_TABLE = "dataset.csv";
const ROW_VERDICTS = [
	...verdictSchema.options,
	"confirmed",
	"refuted",
	"untestable",
	"no-tests",
	"error"
];
const batchRowSchema = object({
	repo: string(),
	fix: string(),
	test_name: string(),
	verdict: _enum(ROW_VERDICTS),
	commits: array(commitIdSchema),
	probes: int().nonnegative(),
	seconds: number(),
	case: int().min(1),
	test_file: string(),
	complete: boolean(),
	message: string(),
	result: string().regex(/^(?:results\/\w[\w.-]*\.json)?$/),
	finding: int().nonnegative().optional(),
	bug: string().optional(),
	bug_report: string().optional()
});
const batchSchema = object({
	schemaVersion: literal(1),
	table: string(),
	shard: shardSchema.optional(),
	finished: boolean(),
	rows: array(batchRowSchema)
});
function resultsCsv(rows) {
	const columns = batchRowSchema.omit({
		bug: true,
		bug_report: true
	}).keyof().options;
	return csvOf(columns, rows.map((row) => columns.map((name) => row[name])));
}
function datasetCsv(rows) {
	const found = rows.filter(isConfirmed).flatMap((row) => {
		const test = [row.test_file, row.test_name].filter(Boolean).join("::");
		const bug = [
			row.repo,
			row.bug ?? row.case,
			test,
			row.bug_report,
			row.fix
		];
		return row.commits.map((commit) => [...bug, commit]);
	});
	return csvOf([
		"project",
		"bug",
		"test_name",
		"bug_report",
		"BFC",
		"BIC"
	], found);
}
function isConfirmed({ verdict, complete }) {
	return complete && (verdict === "culprit" || verdict === "confirmed");
}
function batchSummary({ rows }) {
	const verdicts = Object.entries(tally(rows.map(({ verdict }) => verdict))).map(([verdict, amount]) => `${amount} ${verdict}`).join(", ");
	const cases = counted(new Set(rows.map((row) => row.case)).size, "case");
	return verdicts ? `${cases}: ${verdicts}` : cases;
}
// src/syntax/grammars.ts
const RUNTIME = "web-tree-sitter/web-tree-sitter.wasm";
let runtime;
const parsers = new Map();
function grammarOf(path, syntax) {
	return Object.entries(syntax?.grammars ?? {}).find(([, files]) => files.test(path))?.[0];
}
function loadParser(grammar) {
	return getOrCompute(parsers, grammar, async () => {
		runtime ??= Parser.init({ locateFile: () => locate(RUNTIME) });
		await runtime;
		return new Parser().setLanguage(await Language.load(locate(grammar)));
	});
}
function locate(wasm) {
	return import.meta.url.endsWith(".ts") ? createRequire(import.meta.url).resolve(wasm) : fileURLToPath(new URL(`./grammars/${posix.basename(wasm)}`, import.meta.url));
}
// src/syntax/parse.ts
const remembered$1 = new h({
	maxSize: 2e6,
	sizeCalculation: (_file, key) => key.length
});
function parserOf(syntax) {
	return (path, text) => parseAs(syntax, path, text);
}
async function parseAs(syntax, path, text) {
	const grammar = grammarOf(path, syntax);
	if (!syntax || !grammar) throw new Error(`There is no grammar for ${path}`);
	const parser = await loadParser(grammar);
	const key = `${path}\0${text}`;
	const known = remembered$1.get(key);
	if (known !== void 0) return known;
	const tree = parser.parse(syntax.readable?.(text) ?? text);
	if (tree === null) throw new Error(`Could not parse ${path}`);
	const cursor = tree.walk();
	try {
		const file = {
			path,
			text,
			root: copyTree(cursor, text, syntax),
			hasErrors: tree.rootNode.hasError
		};
		remembered$1.set(key, file);
		return file;
	} finally {
		cursor.delete();
		tree.delete();
	}
}
function linesByOffset(text) {
	const lines = new Int32Array(text.length + 1);
	let offset = 0;
	for (const [index, line] of text.split("\n").entries()) {
		lines.fill(index + 1, offset, offset + line.length + 1);
		offset += line.length + 1;
	}
	return lines;
}
function copyTree(cursor, text, syntax) {
	const lines = linesByOffset(text);
	const copy = (parent) => {
		const { startIndex: start, endIndex: end } = cursor;
		const node = {
			type: cursor.nodeType,
			field: cursor.currentFieldName ?? void 0,
			isNamed: cursor.nodeIsNamed,
			text: text.slice(start, end),
			start,
			end,
			line: lines[start],
			endLine: lines[end],
			parent,
			children: [],
			syntax
		};
		parent?.children.push(node);
		return node;
	};
	let node = copy(void 0);
	for (;;) {
		if (cursor.gotoFirstChild()) {
			node = copy(node);
			continue;
		}
		while (!cursor.gotoNextSibling()) {
			if (node.parent === void 0) return node;
			cursor.gotoParent();
			node = node.parent;
		}
		node = copy(node.parent);
	}
}
// src/model/test-run.ts
const FAILURE_KINDS = [
	"assertion",
	"missing-api",
	"runtime",
	"thrown",
	"timeout",
	"exit-code"
];
// src/syntax/kinds.ts
const USUAL_NODE_TYPES = {
	function: /^(?:function_(?:declaration|definition)|method_(?:definition|declaration)|lambda_expression)$/,
	operation: /^(?:binary|update|assignment)_expression$/,
	string: /^string(?:_literal)?$/,
	integer: /^(?:number|integer|integer_literal)$/,
	loop: /^for_(?:statement|expression)$/,
	list: /^array$/,
	binding: /^(?:variable_declarator|for_statement)$/,
	statement: /^(?:expression|break|continue|throw)_statement$/,
	statementList: /^(?:block|program|\w+_case)$/,
	container: /^(?:class|interface|enum)_(?:declaration|definition)$/,
	group: /^enum_body_declarations$/,
	import: /^import_\w+$/,
	call: /^(?:call|new)_expression$/,
	inert: /^(?:import_\w+|decorator|type_(?:alias_declaration|arguments)|interface_declaration|field_declaration_list)$/
};
// src/syntax/node.ts
function isKind(node, kind) {
	if (!node) return false;
	return USUAL_NODE_TYPES[kind].test(node.type) || node.syntax.nodeTypes[kind]?.test(node.type) === true;
}
function fieldOf(node, field) {
	return node?.children.find((child) => child.field === field) ?? node?.syntax.nestedField?.(node, field);
}
function isComment(node) {
	return node.type.endsWith("comment");
}
function partsOf$1(node) {
	return node?.children.filter((child) => child.isNamed && !isComment(child)) ?? [];
}
function descendantsOf(node, ...types) {
	const found = [];
	const pending = [node];
	for (let next = pending.pop(); next !== void 0; next = pending.pop()) {
		if (types.length === 0 || types.includes(next.type)) found.push(next);
		const { children } = next;
		for (let index = children.length - 1; index >= 0; index--) pending.push(children[index]);
	}
	return found;
}
function holdsLine(node, line) {
	return node.line <= line && line <= node.endLine;
}
function ancestorsOf(node) {
	const found = [];
	for (let next = node.parent; next !== void 0; next = next.parent) found.push(next);
	return found;
}
function isIdentifier(node) {
	return node.children.length === 0 && /identifier(?:_pattern)?$/.test(node.type);
}
function fingerprintOf(node) {
	const tokens = [];
	let covered = node.start;
	for (const part of descendantsOf(node)) {
		if (part.type === "block" && !part.text.startsWith("{")) tokens.push(`{${partsOf$1(part).length}}`);
		const isAtom = part.children.length === 0 || isComment(part) || /string(?:_literal)?$/.test(part.type);
		if (part.start < covered || !isAtom) continue;
		covered = part.end;
		if (!isComment(part)) tokens.push(part.text);
	}
	return tokens.join(" ");
}
// src/syntax/edit.ts
function applyEdits(text, edits) {
	let result = "";
	let done = 0;
	for (const edit of edits.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
		if (edit.start < done) continue;
		result += text.slice(done, edit.start) + edit.text;
		done = edit.end;
	}
	return result + text.slice(done);
}
function blankNodes(file, nodes, filler) {
	const removed = new Set(nodes);
	const commas = [...new Set(nodes.map((node) => node.parent))].flatMap((list) => spareCommas(list?.children ?? [], removed));
	const blank = ({ start, end, text }, standIn = "") => ({
		start,
		end,
		text: standIn + text.replace(/[^\r\n]+/g, "")
	});
	return applyEdits(file.text, [...nodes.map((node) => blank(node, filler?.(node))), ...commas.map((comma) => blank(comma))]);
}
function spareCommas(siblings, removed) {
	const code = siblings.filter((node) => !isComment(node));
	const commas = code.filter((node) => node.type === ",");
	const spare = code.filter((node, index) => node.type === "," && removed.has(code[index - 1] ?? node));
	const lastItem = code.findLast((node) => node.isNamed);
	const dangling = lastItem !== void 0 && commas.every((comma) => comma.start < lastItem.start) && removed.has(lastItem) ? commas.findLast((comma) => !spare.includes(comma)) : void 0;
	return dangling === void 0 ? spare : [...spare, dangling];
}
function applyInOrder(text, edits) {
	return applyEdits(text, [...groupBy(edits, ({ start }) => start)].map(([start, same]) => {
		const ordered = same.toSorted((a, b) => a.end - b.end);
		return {
			start,
			end: ordered.at(-1)?.end ?? start,
			text: ordered.map((edit) => edit.text).join("")
		};
	}));
}
// src/syntax/slice.ts
function mentionedIdentifier(node) {
	return isIdentifier(node) ? [node.text] : [];
}
function sliceFile(file, rules, isSelected) {
	return sliceFiles([file], rules, isSelected).get(file.path) ?? file.text;
}
function sliceFiles(files, rules, isSelected) {
	const unreached = unreachedDeclarations(files, rules, isSelected);
	return new Map(files.map((file) => [file.path, blankNodes(file, unreached.get(file)?.flatMap(nodesOf) ?? [], rules.filler)]));
}
function unreachedDeclarations(files, rules, isSelected) {
	const pieces = files.flatMap((file) => rememberedPiecesOf(file, rules));
	const everywhere = new Set();
	const byFile = new Map(files.map((file) => [file, new Set()]));
	const kept = new Set();
	const keep = (piece) => {
		if (piece === void 0 || kept.has(piece)) return;
		kept.add(piece);
		for (const name of piece.mentions) {
			everywhere.add(name);
			byFile.get(piece.file)?.add(name);
		}
		keep(piece.holder);
	};
	const isReached = ({ declaration, file, holder }) => {
		if (declaration === void 0) return true;
		const isMentioned = (name) => (declaration.isFileLocal ? byFile.get(file) : everywhere)?.has(name) ?? false;
		if (!(declaration.needs ?? []).every(isMentioned)) return false;
		return declaration.isImplicit === true && holder !== void 0 && kept.has(holder) || declaration.names.some(isMentioned);
	};
	for (const piece of pieces) if (piece.declaration && isSelected(piece.declaration, piece.file)) keep(piece);
	for (let before = -1; before !== kept.size;) {
		before = kept.size;
		for (const piece of pieces) if (!kept.has(piece) && isReached(piece)) keep(piece);
	}
	const unreached = new Map(files.map((file) => [file, []]));
	for (const piece of pieces) if (piece.declaration && !kept.has(piece)) unreached.get(piece.file)?.push(piece.declaration);
	return unreached;
}
function nodesOf(declaration) {
	return [...declaration.attached ?? [], declaration.node];
}
const rememberedPieces = new WeakMap();
function rememberedPiecesOf(file, rules) {
	const known = rememberedPieces.get(file);
	const pieces = known?.rules === rules ? known.pieces : piecesOf(file, rules);
	rememberedPieces.set(file, {
		rules,
		pieces
	});
	return pieces;
}
function piecesOf(file, rules) {
	const newPiece = (declaration) => ({
		file,
		declaration,
		holder: void 0,
		mentions: new Set()
	});
	const rest = newPiece();
	const declared = rules.declarations(file).map((declaration) => ({
		declaration,
		piece: newPiece(declaration)
	}));
	const owners = new Map(declared.flatMap(({ declaration, piece }) => nodesOf(declaration).map((node) => [node, piece])));
	const named = new Set();
	for (const node of descendantsOf(file.root)) {
		const outer = owners.get(node.parent) ?? rest;
		const owner = owners.get(node) ?? outer;
		if (owner !== outer) owner.holder = outer;
		owners.set(node, owner);
		if (node.field === "name" && !named.has(owner) && owner.declaration?.names.includes(node.text)) {
			named.add(owner);
			continue;
		}
		for (const name of (rules.mentions ?? mentionedIdentifier)(node)) owner.mentions.add(name);
	}
	return [rest, ...declared.map(({ piece }) => piece)];
}
// src/adaptations/older-assertions.ts
const olderAssertions = {
	id: "older-assertions",
	helpsWith: ["fail-differently"],
	note: () => "Left out the assertions and rows that the test had before the fix.",
	async apply({ path, text, atBase, tests, syntax }) {
		if (atBase === void 0) return text;
		const file = await syntax.parse(path, text);
		const before = syntax.testsIn(await syntax.parse(path, atBase), tests);
		const rows = [];
		const assertions = [];
		for (const [name, atFix] of syntax.testsIn(file, tests)) {
			const earlier = before.find(([other]) => other === name)?.[1];
			if (!earlier) continue;
			const test = {
				atFix,
				atBase: earlier
			};
			rows.push(...olderRows(test, syntax.tablesIn ?? iteratedTables));
			assertions.push(...syntax.assertionKinds(name).flatMap((isOfKind) => olderNodes(test, isOfKind)));
		}
		return blankNodes(file, [...rows, ...assertions], (node) => !rows.includes(node) && syntax.filler?.(node) || "");
	}
};
function olderRows({ atFix, atBase }, tablesIn) {
	const [now, before] = [tablesIn(atFix), tablesIn(atBase)];
	if (now.length !== before.length) return [];
	const isRow = (node) => node.isNamed && !isComment(node);
	return now.flatMap((table, index) => olderNodes({
		atFix: table,
		atBase: before[index] ?? table
	}, isRow));
}
function iteratedTables(test) {
	const nodes = descendantsOf(test);
	const subjects = nodes.flatMap((node) => subjectOf$2(node) ?? []);
	const values = nodes.flatMap((node) => {
		const name = /^(?:variable_declarator|assignment)$/.test(node.type) ? partsOf$1(node)[0]?.text : void 0;
		return subjects.some(({ text }) => text === name) ? partsOf$1(node).at(-1) ?? [] : [];
	});
	return [...subjects, ...values].map((node) => fieldOf(node, "value") ?? node).filter((node) => isKind(node, "list"));
}
function subjectOf$2(node) {
	const callee = fieldOf(node, "function");
	if (fieldOf(callee, "property")?.text === "forEach") return fieldOf(callee, "object");
	return isKind(node, "loop") ? fieldOf(node, "right") ?? fieldOf(node, "value") : void 0;
}
function olderNodes(test, isOfKind) {
	const before = groupBy(outermost(test.atBase, isOfKind), fingerprintOf);
	const now = outermost(test.atFix, isOfKind);
	const older = [...groupBy(now, fingerprintOf)].flatMap(([code, copies]) => copies.length <= (before.get(code)?.length ?? 0) ? copies : []);
	const added = now.filter((node) => !older.includes(node));
	const loops = descendantsOf(test.atFix).filter((node) => (isKind(node, "loop") || subjectOf$2(node)) && !added.some((one) => isInside$1(one, node)));
	return added.length > 0 ? older.filter((node) => !loops.some((loop) => isInside$1(node, loop))) : [];
}
function isInside$1(node, outer) {
	return node.start >= outer.start && node.end <= outer.end;
}
function outermost(root, isOfKind) {
	const found = [];
	for (const node of descendantsOf(root).slice(1)) if (node.start >= (found.at(-1)?.end ?? 0) && isOfKind(node)) found.push(node);
	return found;
}
// src/adaptations/table.ts
const TEST_ADAPTATIONS = [olderAssertions];
function adaptationsFor({ overrides }) {
	return TEST_ADAPTATIONS.map((adaptation) => ({
		...adaptation,
		...overrides?.[adaptation.id]
	}));
}
// src/ecosystems/compiled/test-versions.ts
const AS_WRITTEN = "as-written";
const COMPILED_OVERRIDES = { [olderAssertions.id]: {
	id: "added-checks",
	helpsWith: [
		"test-build",
		"run",
		"fail-differently"
	],
	note: () => "Left out the assertions and table rows that the test had before the fix."
} };
async function testVersionsOf$1(project, sources, syntax) {
	const versions = [{
		id: AS_WRITTEN,
		helpsWith: [],
		alterations: [],
		sources
	}];
	for (const { id, helpsWith, note, apply } of adaptationsFor(syntax)) {
		const adapt = async ({ path, text }) => syntax.parse(path, await apply({
			path,
			text,
			atBase: await textAtBase(project, path),
			tests: [],
			syntax
		}));
		const adapted = await Promise.all(sources.map(adapt));
		const changed = adapted.filter(({ text }, index) => text !== sources[index]?.text).map(({ path }) => path);
		if (changed.length > 0) versions.push({
			id,
			helpsWith,
			alterations: [note(changed)],
			sources: adapted
		});
	}
	return versions;
}
async function withRewrittenTests(suite, { rewrittenTests }, syntax, parse = syntax.parse) {
	const written = suite.versions[0]?.sources ?? [];
	if (!written.some(({ path }) => path in rewrittenTests)) return suite;
	const sources = await Promise.all(written.map((file) => file.path in rewrittenTests ? parse(file.path, rewrittenTests[file.path] ?? "") : file));
	return {
		...suite,
		versions: await testVersionsOf$1(suite.project, sources, syntax)
	};
}
async function textAtBase(project, path) {
	return project.changed.includes(path) ? project.readAtBase(path) : void 0;
}
// src/ecosystems/c/syntax.ts
const C_SOURCE = /\.c$/;
const CPP_SOURCE = /\.(?:cc|cpp|cxx|c\+\+)$/;
const HEADER = /\.(?:h|hh|hpp|hxx|inl|ipp)$/;
function isSource(path) {
	return C_SOURCE.test(path) || CPP_SOURCE.test(path);
}
function libraryFunction(result, name, parameters) {
	return `extern ${result} firstfail_${name}(${parameters}) __asm__(FIRSTFAIL_SYMBOL_PREFIX "${name}");`;
}
const C_SYNTAX = {
	grammars: {
		"tree-sitter-c/tree-sitter-c.wasm": C_SOURCE,
		"tree-sitter-cpp/tree-sitter-cpp.wasm": new RegExp(`${CPP_SOURCE.source}|${HEADER.source}`)
	},
	nodeTypes: {
		integer: /^number_literal$/,
		loop: /^for_range_loop$/,
		list: /^initializer_list$/,
		binding: /^(?:init_declarator|declaration)$/,
		statementList: /^(?:compound_statement|case_statement)$/,
		container: /^(?:class_specifier|namespace_definition)$/,
		group: /^(?:preproc_(?:if|ifdef|else|elif)|linkage_specification|declaration_list)$/,
		import: /^preproc_include$/,
		inert: /^(?:preproc_(?:include|def|function_def)|template_argument_list|sizeof_expression)$/
	},
	keywords: { test: "void" },
	nestedField,
	readable: withoutDecoratingMacros,
	mark: (path) => `{ ${libraryFunction("int", "mkdir", "const char *, int")} firstfail_mkdir(${JSON.stringify(path)}, 0700); }`
};
const parseC = parserOf(C_SYNTAX);
function nestedField(node, field) {
	if (field !== "name" && field !== "parameters") return void 0;
	const inner = /^(?:reference|parenthesized)_declarator$/.test(node.type) ? partsOf$1(node)[0] : node.children.find((child) => child.field === "declarator");
	if (!inner || inner.type.endsWith("_declarator")) return fieldOf(inner, field);
	return field === "name" ? descendantsOf(inner).findLast(isIdentifier) : void 0;
}
function withoutDecoratingMacros(text) {
	const blank = (macro) => " ".repeat(macro.length);
	return text.replace(/^(?:static )?[A-Z][A-Z\d]*_\w+\([\w *]+\)(?=\s+(?:[A-Z_]+ )?\w+\()/gm, (macro) => macro.replace(/(?<!^static)\W/g, "_")).replace(/^(?:[A-Z][A-Z\d]*_[A-Z\d_]*(?:NAMESPACE|EXPORT|DECLS)[A-Z\d_]*|END_TEST)$/gm, blank).replace(/(?<=^[ \t]*(?:(?:static|inline|extern|class|struct) )*)[A-Z][A-Z\d_]{3,}(?= +[a-zA-Z_][\w:<>]*[ *&]+[\w:]+[ (])/gm, blank).replace(/(?<=^(?:[a-z]\w* )*(?!static|inline|extern|const|struct|enum|unsigned|typedef)[A-Za-z_]\w*[ *]+)[A-Z][A-Z\d_]{3,}(?=\s+\w+\()/gm, blank);
}
// src/ecosystems/c/called-tests.ts
const CHOSEN_TEST = "FIRSTFAIL_TEST";
const BEGUN = "[firstfail: begun]";
const TEST_NAME$1 = /test|should|check|regress|issue|bug/i;
const RUNS_A_TEST = /^\w*(?:run|test|add)\w*\s*\(/i;
const SET_UP = /^(?:tests?_?)?(?:main|init|set_?up|tear_?down|clean_?up|begin|start|end|finish|report|summary|usage)(?:_?tests?)?$/i;
const CHOOSER = `${libraryFunction("char *", "getenv", "const char *")}
${libraryFunction("long", "write", "int, const char *, unsigned long")}
static int firstfail_chose(const char *name) {
  const char *chosen = firstfail_getenv("${CHOSEN_TEST}");
  return !chosen || (__builtin_strcmp(chosen, name) == 0 && firstfail_write(2, "${BEGUN}\\n", 19));
}
#line 1
`;
function calledTestsIn(file) {
	const functions = new Map(descendantsOf(file.root, "function_definition").map((node) => [fieldOf(node, "name")?.text, node]));
	const callsIn = (holder) => statementsOf(fieldOf(holder, "body")).flatMap((statement) => {
		const [only, another] = descendantsOf(statement, "identifier").filter(({ text }) => functions.has(text));
		if (!only || another || SET_UP.test(only.text)) return [];
		return only.parent?.type === "argument_list" && RUNS_A_TEST.test(statement.text) || TEST_NAME$1.test(only.text) ? [[only.text, statement]] : [];
	});
	const isGroup = (node) => {
		const { size } = new Set(callsIn(node).map(([name]) => name));
		return size > 1 && size > statementsOf(fieldOf(node, "body")).length / 2;
	};
	const tests = new Map();
	const registers = (node) => !node.text.startsWith("static") && isGroup(node);
	const main = functions.get("main");
	const groups = new Set(main ? [main] : [...functions.values()].filter(registers));
	for (const group of groups) for (const [name, call] of callsIn(group)) {
		const node = functions.get(name);
		if (isGroup(node)) groups.add(node);
		else tests.set(name, {
			name,
			node,
			calls: [...tests.get(name)?.calls ?? [], call]
		});
	}
	return [...tests.values()];
}
function withChooser(file) {
	const edits = calledTestsIn(file).flatMap(({ name, calls }) => calls.flatMap(({ start, end }) => [{
		start,
		end: start,
		text: `if (firstfail_chose("${name}")) { `
	}, {
		start: end,
		end,
		text: " }"
	}]));
	return edits.length > 0 ? CHOOSER + applyInOrder(file.text, edits) : file.text;
}
function statementsOf(block) {
	return partsOf$1(block).flatMap((node) => {
		if (isKind(node, "group")) return statementsOf(node);
		return /^(?:expression|if)_statement$/.test(node.type) ? [node] : [];
	});
}
// src/ecosystems/c/frameworks.ts
const TITLED$1 = /^[ \t]*(\w*(?:TEST_CASE|SCENARIO)\w*)\s*\((?:[^"(){};]*,)?\s*"((?:\\.|[^"\\\n])*)"/gm;
const COMMENT_OR_STRING$1 = /R"([^(\s]*)\([\s\S]*?\)\1"|"(?:\\[\s\S]|[^"\\\n])*"|(?<![\da-f])'(?:\\.[^']*|[^'\\\n])'|\/\/.*|\/\*[\s\S]*?\*\//g;
function titleOf$1(prefix, suffix) {
	return ([, macro = "", title = ""]) => [(macro.includes("SCENARIO") ? prefix : "") + title.replace(/\\(.)/g, "$1") + (macro.includes("TEMPLATE") ? suffix : "")];
}
const FRAMEWORKS$1 = [
	{
		name: "googletest",
		header: /\bg(?:test|mock)\.h$/,
		macro: /^[ \t]*(?:TYPED_TEST|TEST(?:_[FP])?)\s*\(\s*(\w+)\s*,\s*(\w+)/gm,
		pathOf: ([, suite = "", name = ""]) => [suite, name],
		argumentsFor: ([suite, name]) => [`--gtest_filter=${suite}.${name}:*/${suite}.${name}/*:${suite}/*.${name}`, "--gtest_color=no"],
		hasRun: (output) => /^\[ +OK \]/m.test(output),
		linkFlags: (named) => [
			...named.some((name) => name.includes("gmock")) ? ["-lgmock"] : [],
			"-lgtest_main",
			"-lgtest"
		]
	},
	{
		name: "doctest",
		header: /\bdoctest\w*\.h$/,
		macro: TITLED$1,
		pathOf: titleOf$1("*Scenario: ", "<*"),
		argumentsFor: ([title = ""]) => [
			`--test-case=${title.replace(/[\\,]/g, "\\$&")}`,
			"--no-colors",
			"--no-intro"
		],
		hasRun: (output) => /test cases:\s+[1-9]/.test(output),
		linkFlags: () => ["-DDOCTEST_CONFIG_IMPLEMENT_WITH_MAIN"]
	},
	{
		name: "catch2",
		header: /\bcatch2\/|\bcatch\w*\.hpp$/,
		macro: TITLED$1,
		pathOf: titleOf$1("Scenario: ", " - *"),
		argumentsFor: ([title = ""]) => [title.replace(/[\\,[\]"]|^[~-]/g, "\\$&")],
		hasRun: (output) => /All tests passed|test cases:.*\b[1-9]\d* passed/.test(output),
		linkFlags: (named) => named.some((name) => name.endsWith("catch.hpp")) ? ["-DCATCH_CONFIG_MAIN"] : ["-lCatch2Main", "-lCatch2"]
	}
];
function frameworkOf$1(text, { named }) {
	return FRAMEWORKS$1.find((one) => named.some((name) => one.header.test(name)) && declaresTests(text, one));
}
function declaresTests(text, { macro }) {
	return text.search(macro) >= 0;
}
function hasMain(text) {
	return /\bmain\s*\([^;{]*\)\s*(?:try\s*)?\{|^#\s*define\s+(?:CATCH_CONFIG_(?:MAIN|RUNNER)|DOCTEST_CONFIG_IMPLEMENT)/m.test(codeOf$1(text));
}
function macroTestsIn(text, framework) {
	const code = codeOf$1(text);
	return [...text.matchAll(framework.macro)].flatMap((match) => {
		const start = match.index + match[0].search(/\S/);
		const afterArguments = closerOf(code, code.indexOf("(", start), "()");
		const gap = /^\s*\{/.exec(code.slice(afterArguments, afterArguments + 200))?.[0];
		if (code[start] === " " || gap === void 0) return [];
		const body = afterArguments + gap.length - 1;
		return [{
			path: framework.pathOf(match),
			start,
			body,
			end: closerOf(code, body, "{}")
		}];
	});
}
function codeOf$1(text) {
	return text.replace(COMMENT_OR_STRING$1, (literal) => literal.replace(/[^\n]/g, " "));
}
function closerOf(code, start, [open, close]) {
	let depth = 0;
	for (let at = start; at < code.length; at++) {
		depth += Number(code[at] === open) - Number(code[at] === close);
		if (depth === 0) return at + 1;
	}
	return code.length;
}
// src/ecosystems/c/slice.ts
const CHECK$2 = /^\w*(?:assert|expect|check|require|verify)\w*\s*\(/i;
const C_TESTS = {
	parse: parseC,
	testsIn(file) {
		const declared = FRAMEWORKS$1.flatMap((framework) => macroTestsIn(file.text, framework));
		const blocks = new Map(descendantsOf(file.root, "compound_statement").map((node) => [node.start, node]));
		const byMacro = declared.flatMap(({ path, body }) => {
			const block = blocks.get(body);
			return block ? [[path.join("."), isKind(block.parent, "function") ? block.parent : block]] : [];
		});
		return declared.length > 0 ? [...new Map(byMacro)] : calledTestsIn(file).map(({ name, node }) => [name, node]);
	},
	assertionKinds: () => [({ type, text }) => type === "expression_statement" && CHECK$2.test(text)],
	filler: () => ";",
	overrides: COMPILED_OVERRIDES
};
async function sliceTo$2(file, framework, names) {
	const called = framework ? [] : calledTestsIn(file);
	const blanks = (framework ? macroTestsIn(file.text, framework).filter(({ path }) => !names.includes(path.join(" > "))) : called.filter(({ name }) => !names.includes(name)).flatMap(({ calls }) => calls)).map(({ start, end }) => ({
		start,
		end,
		text: file.text.slice(start, end).replace(/[^\r\n]+/g, "")
	}));
	const rest = await parseC(file.path, applyEdits(file.text, blanks));
	return sliceFile(rest, rulesFor(new Set(called.map(({ name }) => name))), () => false);
}
function rulesFor(testNames) {
	const declarationsIn = (holder) => partsOf$1(holder).flatMap((node) => {
		if (isKind(node, "group") || node.type === "namespace_definition") return declarationsIn(node);
		const name = fieldOf(node, "name")?.text;
		const isOne = node.children.filter(({ field }) => field === "declarator").length === 1;
		const isUnseen = /^static\b/.test(node.text) && (isKind(node, "function") || !node.text.includes("("));
		const isWhole = /[;}]$/.test(node.text) && !/constructor|^#\s*(?:else|endif)/m.test(outsideBody(node));
		return name && isOne && isWhole && (isUnseen || testNames.has(name)) ? [{
			node,
			names: [name]
		}] : [];
	});
	return {
		declarations: ({ root }) => declarationsIn(root),
		mentions: (node) => node.type === "preproc_arg" ? node.text.match(/\w+/g) ?? [] : mentionedIdentifier(node)
	};
}
function outsideBody(node) {
	return node.text.slice(0, (fieldOf(node, "body")?.start ?? node.end) - node.start);
}
// src/model/paths.ts
function foldersUpFrom(folder) {
	return folder === "." ? ["."] : [folder, ...foldersAbove(folder)];
}
function foldersAbove(path) {
	const folder = posix.dirname(path);
	return folder === path ? ["."] : foldersUpFrom(folder);
}
function nearestFolderWith(tree, folder, name) {
	return foldersUpFrom(folder).find((candidate) => tree.has(posix.join(candidate, name)));
}
function isWithin(path, folder) {
	return folder === "." || path === folder || path.startsWith(`${folder}/`);
}
// src/own-way/shell.ts
var import_shell_quote = require_shell_quote();
const UNKNOWN = "\uFFFD";
const ASSIGNMENT$1 = /^([A-Za-z_]\w*)=(.*)$/s;
const KEYWORD = /^(?:if|then|elif|else|while|do|!|\{|time|exec|env|cross-env|export|xvfb-run)$/;
const REDIRECTION = /^[<>]/;
function commandsOfScript(script, start) {
	const commands = [];
	let { cwd, env } = start;
	for (const line of script.replace(/\\\r?\n/g, " ").split(/\r?\n/)) for (const all of splitLine(line, () => env)) {
		const first = all.findIndex((word) => !KEYWORD.test(word) && !ASSIGNMENT$1.test(word));
		const own = {
			...env,
			...assignmentsIn(first < 0 ? all : all.slice(0, first))
		};
		const words = first < 0 ? [] : all.slice(first);
		if (words.length === 0) env = own;
		else if (words[0] === "cd" || words[0] === "pushd") cwd = posix.join(cwd, words[1] ?? "\uFFFD");
		else commands.push({
			source: start.source,
			cwd: posix.join(cwd, ".").replace(/\/$/, ""),
			env: own,
			words
		});
	}
	return commands;
}
function assignmentsIn(words) {
	const matches = words.map((word) => ASSIGNMENT$1.exec(word)).filter((match) => match !== null);
	return Object.fromEntries(matches.map(([, name = "", value = ""]) => [name, value]));
}
function splitLine(line, env) {
	const known = line.replace(/\$\((?:[^()]|\([^()]*\))*\)|`[^`]*`/g, "\uFFFD").replace(/\$\{(\w+):?-([^}]*)\}/g, (_, name, usual) => env()[name] || usual).replace(/(?<=\s)\$\{?(\w+)\}?(?=\s|$)/g, (whole, name) => env()[name] ?? whole).replace(/\s\d(?=>)/g, " ");
	const commands = [[]];
	let isRedirected = false;
	for (const token of tokensOf$2(known, env())) {
		const word = typeof token === "string" ? token : "pattern" in token ? token.pattern : void 0;
		if (word !== void 0 && !isRedirected) commands.at(-1)?.push(word);
		isRedirected = typeof token !== "string" && "op" in token && REDIRECTION.test(token.op);
		if (word === void 0 && !isRedirected) commands.push([]);
	}
	return commands;
}
function tokensOf$2(line, env) {
	try {
		return (0, import_shell_quote.parse)(line, (name) => Object.hasOwn(env, name) ? env[name] : "\uFFFD");
	} catch {
		return [];
	}
}
// src/ecosystems/c/build-systems.ts
const BUILD_FILE = /(?:^|\/)(?:CMakeLists\.txt|[\w-]+\.(?:cmake|mk)|meson\.(?:build|options)|meson_options\.txt|configure\.(?:ac|in)|(?:GNU)?[Mm]akefile(?:\.am|\.in)?)$/;
const SIGNS = [
	["cmake", ["CMakeLists.txt"]],
	["meson", ["meson.build"]],
	["autotools", [
		"configure.ac",
		"configure.in",
		"configure"
	]],
	["make", [
		"GNUmakefile",
		"Makefile",
		"makefile"
	]]
];
const TURNS_TESTS_ON = /(?:^|[_-])(?:unit_?)?test(?:s|ing)?$|BuildTests?$/i;
const OF_OTHER_TESTS = /fuzz|bench|perf|cuda|valgrind|cover|skip|disable|no_|system|long|slow|extra|python|install|32/i;
function buildSystemsOf(tree, file) {
	return [...SIGNS.flatMap(([name, files]) => {
		const paths = foldersAbove(file).flatMap((folder) => files.map((one) => posix.join(folder, one)).find((path) => tree.has(path)) ?? []);
		return (name === "make" ? [...new Set([paths.at(-1), paths[0]])] : [paths.at(-1)]).flatMap((path) => path ? [{
			name,
			file: path,
			options: testOptionsOf(name, tree, path)
		}] : []);
	}), {
		name: "none",
		file: ".",
		options: []
	}];
}
function testOptionsOf(name, tree, file) {
	const read = (...names) => names.map((one) => tree.read(posix.join(posix.dirname(file), one)) ?? "").join("\n");
	const isWanted = (option) => TURNS_TESTS_ON.test(option) && !OF_OTHER_TESTS.test(option);
	if (name === "meson") return [...read("meson.options", "meson_options.txt").matchAll(/option\(\s*'([\w-]+)'[^)]*?type\s*:\s*'(boolean|feature)'/g)].flatMap(([, option = "", type]) => isWanted(option) ? `-D${option}=${type === "feature" ? "enabled" : "true"}` : []);
	if (name !== "cmake") return [];
	const options = [...read("CMakeLists.txt", ...tree.paths.filter((path) => /^cmake\/[^/]+\.cmake$/i.test(path))).matchAll(/option\s*\(\s*(\w+)/gi)].map(([, option = ""]) => option);
	return [...new Set(["BUILD_TESTING", ...options.filter(isWanted)])].map((option) => `-D${option}=ON`);
}
function ownOptionsOf({ ownCommands }) {
	const isKept = (word) => /^-D[\w:-]+=./.test(word) && !word.includes("\uFFFD") && !/COMPILER|TOOLCHAIN|PREFIX|BUILD_TYPE|LAUNCHER|FLAGS|SAN|OSX|\//i.test(word);
	return ownCommands().filter(({ words: [program] }) => program === "cmake" || program === "meson").map(({ source, words }) => ({
		source,
		options: words.filter(isKept)
	})).filter(({ options }) => options.length > 0).sort((a, b) => byVersion(b.options.join(), a.options.join())).slice(0, 1);
}
function standardsOf(date) {
	const year = new Date(date).getUTCFullYear();
	return {
		c: year < 2016 ? "-std=gnu99 -fgnu89-inline" : "-std=gnu11",
		cpp: year < 2017 ? "-std=gnu++11" : year < 2022 ? "-std=gnu++14" : "-std=gnu++17"
	};
}
// src/ecosystems/c/includes.ts
const INCLUDE$1 = /^[ \t]*#[ \t]*include[ \t]*([<"])([^>"\n]+)[>"]/gm;
const STANDARD_HEADER = /^(?:sys\/.*|(?:std\w+|string|strings|assert|ctype|errno|float|inttypes|limits|locale|math|signal|time|unistd|wchar|dirent|fcntl|getopt|pthread|regex)\.h)$/;
const MAX_FILES$8 = 400;
const byName = new WeakMap();
function includedFile(tree, from, name) {
	const beside = posix.join(posix.dirname(from), name);
	if (tree.has(beside)) return beside;
	if (STANDARD_HEADER.test(name)) return void 0;
	return (getOrCompute(byName, tree, () => groupBy(tree.paths, (path) => posix.basename(path))).get(posix.basename(name)) ?? []).filter((path) => `/${path}`.endsWith(`/${name}`)).sort((a, b) => a.length - b.length)[0];
}
function includesOf(tree, starts, { isTestSide }) {
	const [files, folders, named] = [
		new Set(starts),
		new Set(),
		new Set()
	];
	for (const from of files) for (const [, , name = ""] of (tree.read(from) ?? "").matchAll(INCLUDE$1)) {
		const path = includedFile(tree, from, name);
		if (isTestSide(from)) named.add(name);
		if (path === void 0 || files.size >= MAX_FILES$8) continue;
		files.add(path);
		if (`/${path}`.endsWith(`/${name}`)) folders.add(posix.join(path.slice(0, -name.length), "."));
	}
	return {
		files: [...files].filter((path) => !starts.includes(path)),
		folders: [...folders],
		named: [...named]
	};
}
function sourcesOfHeaders(tree, headers) {
	const stemOf = (path) => posix.basename(path, posix.extname(path));
	const stems = new Set(headers.filter((path) => HEADER.test(path)).map(stemOf));
	return tree.paths.filter((path) => isSource(path) && stems.has(stemOf(path)));
}
async function cUsedInProduction(fix, byName) {
	const code = fix.paths.filter((path) => isSource(path) || HEADER.test(path));
	const misnamed = code.filter((path) => byName.hasTestName(path) && byName.testRootOf(path) === void 0).filter((path) => isSource(path) && !/\bmain\s*\(|TEST|\b[tT]est\w*\s*\(/.test(fix.read(path) ?? ""));
	const included = code.filter((path) => byName.isImplementation(path) && /^(?:src|lib|include)\//.test(path)).flatMap((from) => {
		return [...(fix.read(from) ?? "").replace(/^#\s*if.*TEST[\s\S]*?^#\s*endif/gim, "").matchAll(INCLUDE$1)].flatMap(([, , name = ""]) => {
			const path = posix.join(posix.dirname(from), name);
			return fix.has(path) && byName.isTestSide(path) ? [path] : [];
		});
	});
	return [...misnamed, ...included];
}
// src/model/recipe.ts
function recipeWith(parts) {
	const edits = {
		alterations: [],
		carry: [],
		edits: {},
		outerFiles: {},
		links: []
	};
	const steps = {
		tools: [],
		build: [],
		buildOutputs: [],
		testBuild: []
	};
	return {
		identity: parts.variant,
		helpsWith: [],
		...edits,
		...steps,
		...parts
	};
}
function shellCommand(script, cwd = ".", path = []) {
	return {
		program: "sh",
		args: ["-c", script],
		cwd,
		path
	};
}
function configuredInstall(script) {
	return script ? {
		files: {},
		attempts: [shellCommand(script)],
		outputs: []
	} : void 0;
}
// src/adaptations/added-cases.ts
const HAS_HEADER = /\.[ct]sv$/;
const MAX_EDITED_LINES = 2e3;
const addedCases = {
	id: "added data",
	helpsWith: ["run", "fail-differently"],
	note: (paths) => `Kept only the cases that the fix adds to ${listSome(paths)}.`,
	apply: async ({ path, text, atBase }) => atBase && text && onlyAddedCases(path, atBase, text) || text
};
function onlyAddedCases(path, atBase, atFix) {
	if (path.endsWith(".json")) return orUndefined(() => addedJson(atBase, atFix));
	const lines = atFix.split(/(?<=\n)/);
	const parts = diffArrays(atBase.split(/(?<=\n)/), lines, {
		comparator: (a, b) => a.trimEnd() === b.trimEnd(),
		maxEditLength: MAX_EDITED_LINES
	});
	const added = [];
	let start = 0;
	for (const part of parts ?? []) {
		if (part.added) added.push(...alignedWithCase(lines, start, part.value.length));
		if (!part.removed) start += part.value.length;
	}
	if (added.join("").trim() === "" || added.length === lines.length) return void 0;
	return [...HAS_HEADER.test(path) ? lines.slice(0, 1) : [], ...added].join("");
}
function alignedWithCase(lines, start, count) {
	const opening = (from) => lines.slice(from, from + count).join("").trimStart();
	const first = opening(0);
	const likeness = (from) => {
		const text = opening(from);
		let length = 0;
		while (length < text.length && text[length] === first[length]) length++;
		return length;
	};
	let best = start;
	for (let from = start - 1; from >= 0 && lines[from] === lines[from + count]; from--) if (likeness(from) > likeness(best)) best = from;
	return lines.slice(best, best + count);
}
function addedJson(atBase, atFix) {
	const after = JSON.parse(atFix);
	const added = JSON.stringify(withoutOlderItems(JSON.parse(atBase), after), void 0, 2);
	return added === JSON.stringify(after, void 0, 2) ? void 0 : added;
}
function withoutOlderItems(before, after) {
	if (Array.isArray(before) && Array.isArray(after)) {
		const older = new Set(before.map((item) => JSON.stringify(item)));
		const added = after.filter((item) => !older.has(JSON.stringify(item)));
		return added.length > 0 ? added : after;
	}
	if (!isRecord(before) || !isRecord(after)) return after;
	const added = Object.entries(after).filter(([key]) => !(key in before));
	const deeper = Object.entries(after).map(([key, value]) => [key, withoutOlderItems(before[key], value)]);
	return Object.fromEntries(added.length > 0 ? added : deeper);
}
function isRecord(value) {
	return typeof value === "object" && value !== null;
}
// src/adaptations/fallbacks.ts
function fallbackOf(plain, changes) {
	return {
		...plain,
		identity: JSON.stringify([plain.identity, changes.variant]),
		...changes,
		edits: {
			...plain.edits,
			...changes.edits
		},
		alterations: [...plain.alterations, ...changes.alterations ?? []]
	};
}
function withFirst(recipes, firstVariant) {
	return recipes.toSorted((a, b) => Number(b.variant === firstVariant) - Number(a.variant === firstVariant));
}
async function withAddedData(edits, firstVariant, recipesFor) {
	const { id, helpsWith, note } = addedCases;
	const recipes = await recipesFor(firstVariant?.replace(`, ${id}`, ""));
	const [first] = recipes;
	const paths = Object.keys(edits);
	if (first === void 0 || paths.length === 0) return recipes;
	const variant = `${first.variant}, ${id}`;
	const fallback = fallbackOf(first, {
		variant,
		helpsWith,
		edits,
		alterations: [note(paths)]
	});
	return variant === firstVariant ? [fallback, ...recipes] : [...recipes, fallback];
}
// src/ecosystems/shim-path.ts
function shimPath(folder, name) {
	const holder = import.meta.url.endsWith(".ts") ? folder : ".";
	return fileURLToPath(new URL(`./${holder}/shims/${name}`, import.meta.url));
}
// src/verdict/signature.ts
const LONGEST_TEXT = 4e3;
const TIMEOUT$1 = /^.{0,40}(?:timeout of \d+ ?ms exceeded|exceeded timeout of|(?:test|hook) timed out|test timeout exceeded|async callback was not invoked)/i;
const ASSERTION$2 = /^.{0,20}(?:Assertion|expect\(|expected )/i;
const MISSING_NAME$1 = /is not a (?:function|constructor)|is not defined|Cannot read propert/;
const MISSING_IMPORT = /Cannot find (?:module|package)|does not provide an export named|Named export .* not found|Export named .* not found|is not defined by "exports"|Failed to (?:load url|resolve import)|error TS(?:2305|2307|2339|2551|2614|2724)|TS(?:2305|2307|2339|2551|2614|2724):/;
const RUNTIME_WORDED$1 = /is not (?:a function|a constructor|defined|iterable)|Cannot (?:read|set|convert|destructure|assign|access|use)|Maximum call stack|Invalid (?:array|string) length|^SyntaxError/;
const LABELLED_VALUES = [/\bexpected: ?<(.*)> but was: ?<(.*)>$/s, /^\s*(?:expected|want) *: *(\S.*)\n\s*(?:actual|received|result|got|but was) *: *(\S.*)$/im];
function signatureOf(failure, context) {
	const message = readable(failure.message, context.root);
	const frames = failure.frames ?? framesOf(`${failure.message}\n${failure.stack}`, context.root);
	const [top] = frames;
	const thrownInSource = top !== void 0 && !context.isTestSide(top.path);
	const kind = failure.kind ?? kindOf$3(failure, message, thrownInSource);
	const testLine = frames.find((frame) => frame.path === context.testFile)?.line;
	const code = kind === "thrown" && thrownInSource ? codeAt$1(context.read(top.path), top.line) : void 0;
	const values = kind === "assertion" ? valuesIn(message) : void 0;
	return {
		kind,
		...values === void 0 ? {} : { values },
		message: shorten(message, 600),
		text: comparable(message),
		...testLine === void 0 ? {} : { testLine },
		...code === void 0 ? {} : { origin: `${/^\w*/.exec(message)?.[0]} ${code}` }
	};
}
function plainSignature(kind, message) {
	return {
		kind,
		message,
		text: kind
	};
}
function sameFailure(a, b, textVaries = false) {
	if (a.kind !== b.kind) return false;
	if (a.kind === "timeout") return true;
	if (a.testLine !== void 0 && b.testLine !== void 0 && a.testLine !== b.testLine) return false;
	const share = (part) => a[part] !== void 0 && a[part] === b[part];
	return a.text === b.text || textVaries || share("origin") || share("values");
}
function isSpecific({ kind, text }) {
	if (kind !== "assertion" && kind !== "thrown") return kind === "runtime";
	return /\d|['"[{]/.test(text.replace(/^\w+(?: \[\w+\])?:/, "")) && !/falsy value|to be truthy/.test(text);
}
function readable(text, root) {
	return withoutColour(text.slice(0, LONGEST_TEXT * 4)).replaceAll(`file://${root}/`, "").replaceAll(`${root}/`, "").replaceAll(root, ".").replace(/\nRequire stack:[\s\S]*/, "").split(/\r?\n/).filter((line) => !/^\s+at .*(?::\d+:\d+|<anonymous>|native|index \d+)\)?(?: \{)?$|^\s*>?\s*\d* \|/.test(line)).join("\n").replace(/\n{3,}/g, "\n\n").trim().slice(0, LONGEST_TEXT);
}
function comparable(message) {
	return message.replace(/(?:file:\/\/)?\/(?:tmp|private|var|home|Users)\/[^\s'"`)]+/g, "<path>").replace(/[\w@./-]{1,200}\.[a-z]{1,4}:\d+(?::\d+)?/g, "<place>").replace(/\bline \d+(?:,? col(?:umn)? \d+)?/gi, "<place>").replace(/\b0x[0-9a-f]{6,}\b/gi, "<address>").replace(/(127\.0\.0\.1|localhost|::1\]?):\d+/g, "$1:<port>").replace(/\b(?:after|in|took) \d+(?:\.\d+)? ?m?s\b/g, "<time>").replace(/(?:\(0\s?, )?[\w$.]{0,200}\.([\w$]+)\)? is not a (function|constructor)/g, "$1 is not a $2").replace(/\s+/g, " ");
}
function kindOf$3(failure, message, thrownInSource) {
	const [headline = ""] = message.split("\n");
	if (TIMEOUT$1.test(headline)) return "timeout";
	if (failure.isAssertion || ASSERTION$2.test(headline)) return "assertion";
	if (!thrownInSource && (MISSING_IMPORT.test(message) || MISSING_NAME$1.test(headline))) return "missing-api";
	return RUNTIME_WORDED$1.test(headline) || MISSING_IMPORT.test(headline) ? "runtime" : "thrown";
}
function valuesIn(message) {
	const [, expected, actual] = LABELLED_VALUES.map((pattern) => pattern.exec(message)).find(Boolean) ?? [];
	return expected !== actual && !/^(?:true|false)$/i.test(actual ?? "") ? comparable(`${expected} ${actual}`) : void 0;
}
function framesOf(trace, root) {
	return withoutColour(trace).split("\n").flatMap((line) => {
		const start = line.indexOf(`${root}/`);
		if (start < 0 || !/^\s*(?:at|\u276F|\u203A) /.test(line)) return [];
		const place = /^(.+?)(?:\?[^:]*)?:(\d+):\d+/.exec(line.slice(start + root.length + 1));
		return place?.[1] ? [{
			path: place[1],
			line: Number(place[2])
		}] : [];
	});
}
function codeAt$1(source, line) {
	const lines = source?.split("\n").slice(0, line).filter((text) => text.trim() !== "");
	if (!lines || (lines.at(-1) ?? "").length > 400) return void 0;
	return (/^\s*(?:throw|raise)\b/.test(lines.at(-1) ?? "") ? lines.slice(-2) : lines.slice(-1)).join("").replace(/(['"`])(?:\\.|(?!\1).)*\1/g, "\"\"").replace(/\s+/g, "");
}
// src/verdict/exit-signature.ts
const CRASHES = {
	132: "Illegal instruction",
	133: "Trace trap",
	134: "Aborted",
	135: "Bus error",
	136: "Floating point exception",
	138: "Bus error",
	139: "Segmentation fault"
};
const OF_A_PASS = /^\W*(?:PASS(?:ED)?|ok|OK|success)\b|[\u2713\u2714]|\b(?:PASS(?:ED)?|ok|OK)\W*$/;
const OF_A_FAILURE = [
	/^(?!\s*(?:at|throw|raise|except) ).{0,60}?\b\w+(?:Error|Exception)\b(?: \[\w+\])?(?::|$)|^panic: /,
	/\bFAIL(?:ED|URE)?\b|^not ok\b|\bassert(?:ion)?\b.*\bfailed\b|[\u2717\u2718\u2716]/i,
	/\b(?:error|fatal|expected|mismatch|wrong)\b/i
];
const WHEN_IT_RAN = /\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d\S*|\b\d+(?:\.\d+)? ?(?:ms|s|sec|seconds)\b/g;
function crashOf(exitCode) {
	return CRASHES[exitCode ?? 0];
}
function exitSignature(exitCode, log, root) {
	const crash = crashOf(exitCode);
	const ending = crash ?? `Exit code ${exitCode}`;
	const lines = log.split("\n").map((line) => readable(line, root)).filter((line) => line !== "" && !OF_A_PASS.test(line) && !(crash && line.includes(crash)));
	const telling = OF_A_FAILURE.map((pattern) => lines.find((line) => pattern.test(line))).find(Boolean);
	const shown = telling ? [telling] : lines.slice(-3);
	return {
		kind: crash ? "runtime" : "exit-code",
		message: shorten([...shown, `${ending}.`].join("\n"), 600),
		text: `${ending} ${comparable((telling ?? "").replace(WHEN_IT_RAN, ""))}`
	};
}
// src/ecosystems/reports/json-lines.ts
function jsonLines(output, opening) {
	return output.split("\n").flatMap((line) => {
		const start = line.search(opening);
		return start < 0 ? [] : orUndefined(() => [JSON.parse(line.slice(start))]) ?? [];
	});
}
function eventsIn(report, schema) {
	return jsonLines(report, /^/).flatMap((line) => schema.safeParse(line).data ?? []);
}
// src/ecosystems/c/report.ts
const eventSchema$2 = union([object({
	path: array(string()),
	exitCode: number(),
	output: string(),
	mismatch: string().optional()
}), object({ buildErrors: string() })]);
const MAX_FRAMES = 3;
const FRAME = /^\s*#\d+ 0x[\da-f]+ in (.+?) (\S+?):(\d+)/gm;
const SANITIZER = /ERROR: (\w+Sanitizer: (?:detected memory leaks|attempting [\w-]+|[\w-]+))|: (runtime error: .*)/;
const CHECKS = [
	/^(?<path>.+?):(?<line>\d+): Failure\n(?<text>(?:(?!\[ +\w+ +\]).*\n){1,8})/m,
	/^(?<path>.+?):(?<line>\d+): FAILED:\n(?<text>(?:.+\n){1,8})/m,
	/^(?<path>.+?):(?<line>\d+): (?:FATAL )?ERROR: (?<text>(?:.+\n){1,4})/m,
	/^\.*(?<path>.+?):(?<line>\d+):[^:\n]+:FAIL:? *(?<text>.*)/m,
	/^\S+: (?<path>.+?):(?<line>\d+): .*?: (?<text>Assertion .* failed)/m
];
const REPORTS_A_CRASH = /fatal error condition|test case CRASHED/;
function readCases(report, reader) {
	const results = [];
	for (const event of eventsIn(report, eventSchema$2)) {
		if ("buildErrors" in event) return {
			results: [],
			error: {
				kind: "missing-api",
				message: event.buildErrors,
				stack: "",
				frames: []
			}
		};
		const { path, exitCode, mismatch } = event;
		const output = withoutColour(event.output).replaceAll("\r\n", "\n");
		if (exitCode !== 0 || mismatch !== void 0 || /:\d+:\w+:FAIL\b/.test(output)) results.push({
			path,
			status: "failed",
			failures: [failureOf$7(exitCode, output, mismatch, reader.tree)]
		});
		else if (reader.hasRun(output)) results.push({
			path,
			status: "passed",
			failures: []
		});
		else results.push({
			path,
			status: "skipped",
			failures: []
		});
	}
	return { results };
}
function failureOf$7(exitCode, output, mismatch, tree) {
	const sanitizer = SANITIZER.exec(output);
	const stack = stackIn(output.slice(sanitizer?.index), tree);
	const inFunctions = stack.slice(0, MAX_FRAMES).map(({ name }) => name).join(" < ");
	const fault = (what) => ({
		kind: "runtime",
		message: inFunctions ? `${what} in ${inFunctions}` : what,
		stack: "",
		frames: stack.map(({ path, line }) => ({
			path,
			line
		}))
	});
	if (sanitizer) return fault((sanitizer[1] ?? sanitizer[2] ?? "").replace(/-?\b(?:0x[\da-f]+|\d+)\b/g, "N"));
	const check = CHECKS.map((pattern) => pattern.exec(output)?.groups).find(Boolean);
	if (check && !REPORTS_A_CRASH.test(check.text ?? "")) {
		const frames = [...frameAt(check.path ?? "", check.line, tree), ...fault("").frames ?? []];
		return {
			kind: "assertion",
			message: check.text?.trim() || "The test failed.",
			stack: "",
			frames
		};
	}
	const crash = crashOf(exitCode);
	const thrown = /^terminate called after throwing an instance of (.*)(?:\n\s*what\(\): +(.*))?/m.exec(output);
	if (thrown) return {
		...fault(""),
		kind: "thrown",
		message: thrown.slice(1).filter(Boolean).join(": ")
	};
	if (crash) return fault(crash);
	if (mismatch !== void 0 && exitCode === 0) return {
		kind: "assertion",
		message: mismatch,
		stack: "",
		frames: []
	};
	const { message } = exitSignature(exitCode, output.replaceAll(BEGUN, ""), "\0");
	const [, path = "", line] = /([\w./+-]+\.\w+):(\d+)/.exec(message) ?? [];
	return {
		kind: "assertion",
		message,
		stack: "",
		frames: frameAt(path, line, tree)
	};
}
function stackIn(text, tree) {
	const [first = ""] = text.slice(Math.max(0, text.search(/^\s*#0 0x/m))).split(/\n\s*\n/, 1);
	return [...first.matchAll(FRAME)].flatMap(([, name = "", printed = "", line]) => frameAt(printed, line, tree).map((frame) => ({
		...frame,
		name: name.replace(/(?<=.)[(<].*/, "")
	})));
}
function frameAt(printed, line, tree) {
	const parts = printed.split("/");
	const path = parts.map((_, index) => parts.slice(index).join("/")).find(tree.has) ?? (parts.length === 1 ? tree.paths.find((one) => one.endsWith(`/${printed}`)) : void 0);
	return path && !printed.startsWith("/usr/") ? [{
		path,
		line: Number(line)
	}] : [];
}
// src/ecosystems/c/steps.ts
const PLAN$1 = "../c/plan.json";
function stepsOf$1(request) {
	const { project, snapshot, settings, system, subject, standards } = request;
	const { root, shared, tree, isFresh } = snapshot;
	const { install, build, testBuild } = project.overrides;
	const shim = (name, ...args) => ({
		program: process.execPath,
		args: [
			shimPath("c", name),
			posix.join(root, PLAN$1),
			...args
		],
		cwd: "."
	});
	const plan = {
		root,
		shared,
		isFresh,
		system: system.name,
		home: posix.dirname(system.file),
		options: [...system.options, .../cmake|meson/.test(system.name) ? settings.options : []],
		sanitizers: settings.sanitizers,
		standards,
		testSources: tree.paths.filter((path) => project.isCodeFile(path) && project.isTestSide(path)),
		cwd: project.runner.cwd,
		args: project.runner.args,
		...subject
	};
	return {
		install: configuredInstall(install),
		outerFiles: { [PLAN$1]: JSON.stringify(plan) },
		build: [...[build, testBuild].flatMap((script) => script ? shellCommand(script) : []), shim("c-build.cjs")],
		run(run) {
			const [cases, reportPath] = [posix.join(run.scratch, "cases.json"), posix.join(run.scratch, "report.jsonl")];
			return {
				command: shim("c-run.cjs", cases, reportPath),
				files: {
					[cases]: JSON.stringify(request.casesOf(run)),
					[reportPath]: ""
				},
				reportPath,
				read: ([report = ""]) => readCases(report, request.reader)
			};
		}
	};
}
// src/ecosystems/c/program-recipes.ts
const MAX_SIBLINGS = 30;
const MAX_LIBRARY_SOURCES = 200;
async function programRecipes(atFix, settings, snapshot, first) {
	const suite = await withRewrittenTests(atFix, snapshot, C_TESTS);
	const { file, project, includes } = suite;
	const [system, ...otherSystems] = buildSystemsOf(snapshot.tree, file);
	const helpers = [...includes.files, ...sourcesOfHeaders(project.fix, includes.files)];
	const changes = [
		{ helpsWith: [] },
		...suite.versions.slice(1).map((version) => ({
			helpsWith: version.helpsWith,
			version
		})),
		{
			id: "own helpers",
			helpsWith: ["test-build"],
			note: "Used the commit's own test helpers.",
			restores: (path) => BUILD_FILE.test(path) || helpers.includes(path)
		},
		{
			id: "uncut",
			helpsWith: ["test-build"],
			isUncut: true
		},
		{
			id: "by hand",
			helpsWith: ["test-build"],
			note: "Linked the test with the commit's libraries, outside its build.",
			isByHand: true
		},
		{
			id: "old standard",
			helpsWith: ["source-build"],
			note: "Compiled with the language standard of its day.",
			isOld: true
		},
		...otherSystems.map((other) => ({
			helpsWith: ["source-build"],
			system: other
		}))
	];
	const parts = partsOf(suite, snapshot);
	const recipes = await Promise.all(changes.map((change) => recipeOf$4(suite, settings, snapshot, parts, {
		system,
		...change
	})));
	return withFirst(recipes, first);
}
function partsOf({ project, file, framework, includes }, { tree }) {
	const textOf = (path) => tree.read(path) ?? "";
	const here = includesOf(tree, [file], project);
	const folder = project.testRootOf(file) ?? posix.dirname(file);
	const neighbours = tree.paths.filter((path) => path !== file && isSource(path) && project.isTestSide(path) && isWithin(path, folder) && !here.files.includes(path));
	const ownHasMain = hasMain(textOf(file));
	const alike = neighbours.filter((path) => C_SOURCE.test(path) === C_SOURCE.test(file) && (framework ? declaresTests(textOf(path), framework) : ownHasMain) && hasMain(textOf(path)) === ownHasMain);
	const sharedIncludes = (path) => includes.named.filter((name) => textOf(path).includes(name)).length;
	const rank = (path) => 100 * Number(posix.dirname(path) === posix.dirname(file)) + sharedIncludes(path);
	const withoutMain = (paths) => paths.filter((path) => !here.files.includes(path) && !hasMain(textOf(path)));
	const isVendored = framework && here.files.some((path) => framework.header.test(path)) && framework.name === "googletest";
	return {
		test: {
			file,
			siblings: alike.toSorted((a, b) => rank(b) - rank(a)).slice(0, MAX_SIBLINGS),
			isByHand: file === project.script,
			includeFolders: here.folders,
			helpers: withoutMain(sourcesOfHeaders(tree, here.files.filter(project.isTestSide)).filter(project.isTestSide)),
			linkFlags: (framework?.linkFlags(includes.named) ?? []).filter((flag) => !(ownHasMain && /main/i.test(flag)) && !isVendored),
			sources: withoutMain(tree.paths.filter((path) => isSource(path) && project.isImplementation(path)).slice(0, MAX_LIBRARY_SOURCES))
		},
		otherTests: framework && !ownHasMain ? alike : []
	};
}
async function recipeOf$4(suite, settings, snapshot, parts, change) {
	const { project, file, framework, tests } = suite;
	const { version = suite.versions[0], system, restores = (path) => BUILD_FILE.test(path) } = change;
	const names = snapshot.tests.map(({ name }) => name);
	const cuts = tests.length > 0 && names.length > 0 && !change.isUncut && !snapshot.runsWholeFiles;
	const [source] = version.sources;
	const sliced = withoutAbsentIncludes(cuts ? await sliceTo$2(source, framework, names) : source.text, suite, snapshot);
	const edits = {
		...await ownVersionsOf(project, snapshot, (path) => path !== file && restores(path)),
		...Object.fromEntries((change.isUncut ? [] : parts.otherTests).map((path) => [path, "\n"])),
		[file]: framework || tests.length === 0 ? sliced : withChooser(await parseC(file, sliced))
	};
	const test = {
		...parts.test,
		isByHand: change.isByHand ?? parts.test.isByHand
	};
	const hasRun = (output) => framework?.hasRun(output) ?? (tests.length === 0 || output.includes("[firstfail: begun]") && !/:\d+:\w+:IGNORE/.test(output));
	return recipeWith({
		variant: [version.id, change.id].filter(Boolean).join(", "),
		identity: JSON.stringify([
			edits,
			system,
			test.isByHand,
			change.isOld
		]),
		helpsWith: change.helpsWith,
		alterations: [
			...cuts ? [`Kept only ${listSome(names)} of the file's tests, with the helpers in use.`] : [],
			...version.alterations,
			...change.note ? [change.note] : []
		],
		carry: suite.expected ?? [],
		edits,
		...stepsOf$1({
			project,
			snapshot,
			settings,
			system,
			subject: { test },
			standards: change.isOld && standardsOf(snapshot.date),
			casesOf: (request) => casesOf(suite, request),
			reader: {
				tree: snapshot.tree,
				hasRun
			}
		})
	});
}
function casesOf({ framework, tests, expected }, { selectors, titles }) {
	if (tests.length === 0) return [{
		path: [],
		expected
	}];
	const titled = tests.filter((path) => titles?.some((title) => path.join(".").includes(title)));
	return (selectors ?? (titled.length > 0 ? titled : tests)).map((path) => framework ? {
		path,
		args: framework.argumentsFor(path)
	} : {
		path,
		env: { [CHOSEN_TEST]: path.join() }
	});
}
async function ownVersionsOf(project, snapshot, isWanted) {
	const edits = {};
	for (const path of snapshot.tree.paths.filter((one) => project.isTestSide(one) && isWanted(one))) {
		const text = snapshot.tree.read(path);
		const own = text === project.fix.read(path) ? await snapshot.original(path) : void 0;
		if (own !== void 0 && own !== text) edits[path] = own;
	}
	return edits;
}
function withoutAbsentIncludes(text, { project, file }, { tree }) {
	return text.replace(INCLUDE$1, (line, _quote, name) => {
		return includedFile(project.fix, file, name) !== void 0 && includedFile(tree, file, name) === void 0 && !includedFile(tree, file, `${name}.in`) ? "" : line;
	});
}
// src/ecosystems/c/inputs.ts
const OF_ANOTHER_LANGUAGE = /^(?:pyproject\.toml|setup\.py|package\.json|Cargo\.toml|go\.mod|pom\.xml|build\.gradle.*)$/;
const EXPECTED = /[._-](?:out|output|stdout|expected|expect|exp|ok|ref|golden|result|ans)(?:\.\w+)?$|(?:^|\/)(?:results?|expected|outputs?|golden)\//;
const MAX_EXPECTED = 6;
function isInput(path, project) {
	const { fix, changed, isTestSide, isProse, isProductCode } = project;
	const isCode = (one) => isSource(one) || HEADER.test(one);
	if (!(changed.includes(path) || isTestSide(path) !== project.isTestSideByName(path) || changed.length === 0) || !isTestSide(path) || isCode(path) || isProse(path) || BUILD_FILE.test(path) || EXPECTED.test(path)) return false;
	if (!(changed.length > 0 ? changed : fix.paths).some((one) => isCode(one) && isProductCode(one)) || fix.paths.some((one) => OF_ANOTHER_LANGUAGE.test(one))) return false;
	const folder = posix.basename(posix.dirname(path));
	const clues = [posix.basename(path), .../^tests?$/.test(folder) ? [] : [folder]];
	const isRead = (one) => (fix.read(one)?.match(/"[^"\n]*"/g) ?? []).some((literal) => clues.some((clue) => mentions$1(literal, clue)));
	return !fix.paths.some((one) => isSource(one) && isTestSide(one) && isRead(one));
}
async function inputRecipes(files, project, settings, snapshot) {
	const expected = new Map(files.map((file) => [file, expectedOutputsOf(file, project)]));
	const named = snapshot.tests.map(({ selector }) => selector[1] ?? "").map((way) => /^(\S+) (?:< )?FILE$/.exec(way)?.[1]);
	const programs = named.every((name) => name !== void 0) ? named : [];
	const casesOf = (file, selectors) => {
		const known = selectors ?? snapshot.tests.filter((test) => test.file === file).map(({ selector }) => selector);
		return (known.length > 0 ? known : [[posix.basename(file)]]).map((path) => ({
			path,
			expected: expected.get(file),
			input: {
				file,
				way: path[1]
			}
		}));
	};
	const ownBuildFiles = await ownVersionsOf(project, snapshot, (path) => BUILD_FILE.test(path));
	return buildSystemsOf(snapshot.tree, files[0] ?? "").filter(({ name }) => name !== "none").flatMap((system) => [{}, ownBuildFiles].map((edits) => recipeWith({
		variant: "input",
		identity: JSON.stringify([system, edits]),
		helpsWith: ["source-build"],
		carry: [...expected.values()].flat(),
		edits,
		...stepsOf$1({
			project,
			snapshot,
			settings,
			system,
			subject: { programs },
			casesOf: ({ file, selectors }) => casesOf(file, selectors),
			reader: {
				tree: snapshot.tree,
				hasRun: () => true
			}
		})
	})));
}
function expectedOutputsOf(input, { fix }) {
	const stem = posix.basename(input).replace(/(?<=.)\..*/, "");
	const isNamesake = (path) => posix.basename(path).replace(/[._-]expected.*|(?<=.)\..*/, "") === stem;
	return fix.paths.filter((path) => path !== input && isNamesake(path) && EXPECTED.test(path)).sort((a, b) => a.length - b.length).slice(0, MAX_EXPECTED);
}
// src/ecosystems/c/suites.ts
const VENDORED = /(?:^|\/)(?:third[-_]?party|vendor|extern(?:al)?|deps|unity|g(?:oogle)?test|catch2?|doctest|cmocka|fuzz\w*)\//i;
const VERSION_COMMANDS = [["cc", "--version"]];
const cEcosystem = {
	runners: FRAMEWORKS$1.map(({ name }) => name),
	usedInProduction: cUsedInProduction,
	isTestFile(path, project) {
		if (!isSource(path)) return isInput(path, project);
		if (!project.isTestSide(path) || VENDORED.test(path)) return false;
		const text = project.fix.read(path) ?? "";
		const checksSomething = project.hasTestName(path) && /\b\w*(?:assert|check|expect)\w*\s*\(/i.test(text);
		return FRAMEWORKS$1.some((framework) => declaresTests(text, framework)) || hasMain(text) || checksSomething;
	},
	async suites(files, project) {
		const inputs = groupBy(files.filter((file) => !isSource(file)), (file) => project.testRootOf(file));
		return [...await Promise.all(files.filter(isSource).map((file) => programSuite(file, project))), ...[...inputs.values()].map((group) => inputSuite(group, project))];
	}
};
async function programSuite(file, project) {
	const { fix, runner } = project;
	const source = await parseC(file, fix.read(file) ?? "");
	const includes = includesOf(fix, [file], project);
	const framework = FRAMEWORKS$1.find(({ name }) => name === runner.name) ?? frameworkOf$1(source.text, includes);
	const called = file === project.script ? [] : await calledTestsToRun(source, project);
	const tests = framework ? macroTestsIn(source.text, framework).map(({ path }) => path) : called;
	const suite = {
		project,
		file,
		includes,
		framework,
		tests,
		versions: await testVersionsOf$1(project, [source], C_TESTS)
	};
	const harnessOf = (one, settings) => ({
		exitCodeOnly: one.tests.length === 0,
		buildsIncrementally: true,
		recipes: (snapshot, first) => programRecipes(one, settings, snapshot, first)
	});
	const asOneProgram = tests.length > 0 && !framework ? [harnessOf({
		...suite,
		tests: []
	}, { options: [] })] : [];
	const expected = framework ? [] : expectedOutputsOf(file, project);
	const byOutput = expected.length > 0 ? [harnessOf({
		...suite,
		tests: [],
		expected
	}, { options: [] })] : [];
	const [lean, ...others] = harnessesFor(project, (settings) => harnessOf(suite, settings));
	const name = framework?.name ?? (tests.length > 0 ? "the tests that main calls" : "the whole program");
	return {
		files: [file],
		imported: [...includes.files, ...sourcesOfHeaders(fix, includes.files)],
		harnesses: [
			...byOutput,
			lean,
			...asOneProgram,
			...others
		],
		detected: [{
			what: "Runner",
			value: name,
			source: file
		}, ...detectedBuild(project, file)],
		versionCommands: VERSION_COMMANDS
	};
}
async function calledTestsToRun(source, project) {
	const all = calledTestsIn(source);
	const atBase = hasMain(source.text) ? void 0 : await textAtBase(project, source.path);
	const edited = all.filter(({ node }) => atBase !== void 0 && !atBase.includes(node.text));
	return (edited.length > 0 ? edited : all).map(({ name }) => [name]);
}
function inputSuite(files, project) {
	const [file = ""] = files;
	const detected = detectedBuild(project, file);
	const harnesses = harnessesFor(project, (settings) => ({
		exitCodeOnly: false,
		buildsIncrementally: true,
		recipes: (snapshot) => inputRecipes(files, project, settings, snapshot)
	}));
	return {
		files,
		imported: [],
		harnesses: detected.length > 0 ? harnesses : [],
		detected,
		versionCommands: VERSION_COMMANDS
	};
}
function harnessesFor(project, harnessOf) {
	const sanitized = "Built with AddressSanitizer and UndefinedBehaviorSanitizer";
	return [
		harnessOf({ options: [] }),
		{
			...harnessOf({
				options: [],
				sanitizers: "with leaks"
			}),
			ownWay: `${sanitized}.`
		},
		{
			...harnessOf({
				options: [],
				sanitizers: "without leaks"
			}),
			ownWay: `${sanitized}, and left leaks aside.`
		},
		...ownOptionsOf(project).map(({ source, options }) => ({
			...harnessOf({ options }),
			ownWay: `Configured with ${options.join(" ")}, as ${posix.basename(source)} does.`
		}))
	];
}
function detectedBuild({ fix }, file) {
	const [system] = buildSystemsOf(fix, file);
	return system && system.name !== "none" ? [{
		what: "Build",
		value: system.name,
		source: system.file
	}] : [];
}
// src/ecosystems/c/c.ts
const c = {
	sourceFiles: {
		C: /\.[ch]$/,
		"C++": /\.(?:cc|cpp|cxx|c\+\+|hh|hpp|hxx|inl|ipp)$/
	},
	paths: {
		manifest: /(?:^|\/)(?:vcpkg\.json|conanfile\.txt|[\w-]+\.wrap)$/,
		testName: /(?:^(?:test|tst_|check_)[\w-]*|[tT]ests?)\.(?:c|cc|cpp|cxx)$/,
		testFolder: /\/(?:unit[-_]?tests?|testsuite|regress)$/
	},
	syntax: C_SYNTAX,
	tests: C_TESTS,
	ecosystem: cEcosystem,
	variables: [/^(?:CC|CXX|(?:C|CXX|CPP|LD)FLAGS|C(?:PLUS)?_INCLUDE_PATH|CPATH|LIBRARY_PATH|CMAKE_PREFIX_PATH|ACLOCAL_PATH|SDKROOT)$/],
	programs: [
		"cc",
		"cmake",
		"meson"
	],
	setup({ find }) {
		if (find("CMakeLists.txt", "configure.ac")) return {
			name: "C or C++",
			steps: []
		};
		return find("meson.build") ? {
			name: "C or C++",
			steps: [{ run: "pipx install meson" }]
		} : void 0;
	},
	mutation: {
		deleted: () => [";"],
		buildErrors: {
			"control-flow": /not within (?:a )?loop/,
			"unknown-name": /undeclared|was not declared|undefined reference/,
			type: /incompatible type|invalid (?:operands|conversion)|cannot convert|too (?:few|many) arguments/
		}
	}
};
// src/ecosystems/compiled/programs.ts
const PROGRAM = "<test program>";
const SHIM$2 = shimPath("compiled", "test-programs.cjs");
const PLAN = "../test-programs/plan.json";
const MAX_ERRORS = 3;
function programSteps(plan, overrides) {
	const { root, cwd, buildFolder, env, compile, apart, testFiles } = plan;
	const shim = (mode, ...args) => ({
		program: process.execPath,
		args: [
			SHIM$2,
			mode,
			posix.join(root, PLAN),
			...args
		],
		cwd: mode === "build" ? buildFolder : cwd,
		env
	});
	const configured = [overrides.build, overrides.testBuild].flatMap((script) => script ? [shellCommand(script)] : []);
	return {
		outerFiles: { [PLAN]: JSON.stringify({
			root,
			compile,
			apart,
			testFiles,
			placeholder: PROGRAM
		}) },
		build: [...configured, shim("build")],
		buildOutputs: [],
		testBuild: [],
		run: (request) => ({
			command: shim("run", request.scratch, ...plan.run(request)),
			reportPath: posix.join(request.scratch, "*.report"),
			read: (reports, exitCode) => readReports$1(reports, plan, request, exitCode)
		})
	};
}
function readReports$1(reports, plan, request, exitCode) {
	const wanted = request.selectors?.map(plan.testOf);
	const parts = reports.flatMap((report) => {
		const [line = ""] = report.split("\n", 1);
		if (!line.startsWith("{")) return [];
		const { tests, errors } = JSON.parse(line);
		if (tests && wanted && !tests.some((test) => wanted.includes(test))) return [];
		return [errors ? {
			results: [],
			error: missingApi(errors)
		} : plan.read(report.slice(line.length), request, exitCode)];
	});
	const results = parts.flatMap((part) => part.results);
	const errors = parts.flatMap((part) => part.error ?? []);
	const error = errors.find(({ kind }) => kind === "missing-api") ?? errors[0];
	return error ? {
		results,
		error
	} : { results };
}
function missingApi(errors) {
	return {
		kind: "missing-api",
		message: [...new Set(errors.map((line) => line.replace(/^\S+ /, "")))].slice(0, MAX_ERRORS).join("\n"),
		stack: "",
		frames: []
	};
}
const MAX_BUILT_ALONE = 5;
function groupsOf(tests, isEdited) {
	const alone = (tests.length <= MAX_BUILT_ALONE ? tests : tests.filter(isEdited)).slice(0, MAX_BUILT_ALONE);
	const filled = [...alone.map((test) => [test]), tests.filter((test) => !alone.includes(test))].filter((group) => group.length > 0);
	return filled.length > 1 ? filled : [];
}
// src/ecosystems/reports/exit-code.ts
const UNTESTABLE_CODES = [
	125,
	126,
	127
];
function readExitCode(exitCode, failure, path = []) {
	if (exitCode === void 0 || UNTESTABLE_CODES.includes(exitCode)) return { results: [] };
	if (exitCode === 0) return { results: [{
		path,
		status: "passed",
		failures: []
	}] };
	return { results: [{
		path,
		status: "failed",
		failures: failure ? [failure] : [],
		isExitCode: true
	}] };
}
// src/ecosystems/go/scopes.ts
const knownLocals = new WeakMap();
function localsAt(node) {
	const earlier = ancestorsOf(node).filter((ancestor) => ancestor.parent !== void 0).flatMap(localsIn).filter(({ from }) => from <= node.start);
	return new Set(earlier.map(({ name }) => name));
}
function localsIn(scope) {
	return getOrCompute(knownLocals, scope, () => scope.children.flatMap((child) => declaredBy$1(child).flatMap((name) => name === "_" ? [] : [{
		name,
		from: child.end
	}])));
}
function namesIn$3(node) {
	return node.children.filter((child) => child.field === "name" && child.isNamed).map(({ text }) => text);
}
function declaredBy$1(node) {
	switch (node.type) {
		case "short_var_declaration":
		case "range_clause":
		case "receive_statement": return partsOf$1(fieldOf(node, "left")).flatMap((part) => part.type === "identifier" ? [part.text] : []);
		case "var_declaration": return specsOf(node).flatMap(namesIn$3);
		case "parameter_list": return partsOf$1(node).flatMap(namesIn$3);
		case "for_clause": return partsOf$1(node).flatMap(declaredBy$1);
		default: return [];
	}
}
function specsOf(declaration) {
	return partsOf$1(declaration).flatMap((part) => part.type.endsWith("_spec_list") ? partsOf$1(part) : [part]);
}
function receiverOf(method) {
	const receiver = fieldOf(method, "receiver");
	return receiver && descendantsOf(receiver, "type_identifier")[0]?.text;
}
// src/ecosystems/go/packages.ts
function isGoTest(path) {
	return path.endsWith("_test.go");
}
function goFilesIn(tree, folder) {
	return tree.paths.filter((path) => /(?:^|\/)[^_./][^/]*\.go$/.test(path) && posix.dirname(path) === folder);
}
function sourcesIn(tree, folder) {
	return goFilesIn(tree, folder).filter((path) => !isGoTest(path));
}
function packageNameIn(tree, folder) {
	const built = sourcesIn(tree, folder).map((path) => tree.read(path) ?? "").find((text) => !/^\/\/(?:go:| \+)build ignore/m.test(text));
	return /^package (\w+)/m.exec(built ?? "")?.[1];
}
function moduleAround(tree, folder) {
	const found = nearestFolderWith(tree, folder, "go.mod");
	const manifest = found === void 0 ? "" : tree.read(posix.join(found, "go.mod")) ?? "";
	const path = /^module\s+"?([^\s"]+)/m.exec(manifest)?.[1];
	return found === void 0 || path === void 0 ? void 0 : {
		folder: found,
		path,
		manifest
	};
}
function importPathOf(module, folder) {
	return posix.join(module.path, posix.relative(module.folder, folder));
}
function folderOf(module, importPath) {
	return `${importPath}/`.startsWith(`${module.path}/`) ? posix.join(module.folder, `.${importPath.slice(module.path.length)}`) : void 0;
}
function importsOf$2({ root }) {
	return partsOf$1(root).filter(({ type }) => type === "import_declaration").flatMap(specsOf).map((spec) => ({
		spec,
		path: fieldOf(spec, "path")?.text.slice(1, -1) ?? ""
	}));
}
function importPathsIn(text) {
	return [...((text.split(/^(?:func|type|var|const)\b/m, 1)[0]?.replace(/\/\/.*/g, "") ?? "").match(/^import\s*(?:\([^)]*\)|.*)/gm) ?? []).join("\n").matchAll(/"([^"\n]+)"/g)].map(([, path = ""]) => path);
}
function testsOf$1({ root }) {
	const named = partsOf$1(root).filter(({ type }) => type === "function_declaration").map((node) => [fieldOf(node, "name")?.text ?? "", node]);
	return new Map(named.filter(([name]) => /^(?:Test|Example|Fuzz)(?!\p{Ll})/u.test(name) && name !== "TestMain"));
}
// src/ecosystems/go/old-module.ts
const DEFAULT_MINOR = 16;
function minorVersionOf({ manifest }) {
	return Number(/^go\s+1\.(\d+)/m.exec(manifest)?.[1] ?? DEFAULT_MINOR);
}
function oldModule(tree, folder, fix, atFix, imports) {
	const own = moduleAround(tree, folder);
	const module = own ?? inventModule(tree, folder, atFix);
	const present = [module.path, ...requirementsOf(module).map(([path]) => path)];
	const wanted = imports.filter((imported) => !present.some((path) => isWithin(imported, path)));
	const borrowed = requirementsOf(atFix).filter(([path]) => own ? wanted.some((imported) => isWithin(imported, path)) : !isWithin(path, module.path));
	const inWorkspace = isInWorkspace(tree, module);
	const file = (name) => posix.join(module.folder, name);
	const isVendored = own !== void 0 && borrowed.length === 0 && tree.has(file("vendor/modules.txt"));
	const sums = [tree.read(file("go.sum")), fix.read(posix.join(atFix.folder, "go.sum"))];
	const edits = {
		[file("go.mod")]: module.manifest + borrowed.map((pair) => `\nrequire ${pair.join(" ")}\n`).join(""),
		[file("go.sum")]: sums.join("\n")
	};
	return {
		...module,
		edits: own && borrowed.length === 0 ? {} : edits,
		alterations: [...own ? [] : [`Wrote a go.mod for ${module.path}, as the commit has none.`], ...borrowed.length > 0 ? [`Required the fix's version of ${listSome(borrowed.map(([path]) => path))}.`] : []],
		flags: inWorkspace || isVendored ? [] : ["-mod=mod"],
		env: {
			GO111MODULE: "on",
			...inWorkspace ? {} : { GOWORK: "off" }
		}
	};
}
function isInWorkspace(tree, { folder }) {
	const top = nearestFolderWith(tree, folder, "go.work");
	if (top === void 0) return false;
	return [...(tree.read(posix.join(top, "go.work"))?.replace(/\/\/.*/g, "") ?? "").matchAll(/^use\s*(?:\(([^)]*)\)|(.*))/gm)].flatMap(([, block, line]) => (block ?? line)?.match(/[^\s"]+/g) ?? []).some((used) => posix.relative(posix.join(top, used), folder) === "");
}
function requirementsOf({ manifest }) {
	return [...(manifest.match(/^require\s*(?:\([^)]*\)|.*)/gm) ?? []).join("\n").matchAll(/"?([^\s"(]+)"?[ \t]+(v\d\S*)/g)].map(([, path = "", version = ""]) => [path, version]);
}
function inventModule(tree, packageFolder, atFix) {
	const files = tree.paths.filter((path) => path.endsWith(".go") && !/(?:^|\/)vendor\/|_test\.go$/.test(path));
	const folders = new Set(files.map((path) => posix.dirname(path)));
	const unversioned = atFix.path.replace(/\/v\d+$/, "");
	const roots = files.flatMap((path) => importPathsIn(tree.read(path) ?? "")).filter((imported) => /^\w[\w-]*\./.test(imported)).flatMap((imported) => {
		const parts = imported.split("/");
		return parts.map((_, index) => [parts.slice(0, index + 1).join("/"), parts.slice(index + 1).join("/") || "."]).flatMap(([root, rest]) => folders.has(rest) && posix.basename(root) === posix.basename(unversioned) ? [root] : []);
	});
	const path = commonest(roots) ?? unversioned;
	return {
		folder: `${packageFolder}/`.startsWith(`${atFix.folder}/`) && roots.length === 0 ? atFix.folder : ".",
		path,
		manifest: `module ${path}\n\ngo 1.${DEFAULT_MINOR}\n`
	};
}
// src/ecosystems/go/script.ts
async function placeGoScript({ path, text }, commit) {
	const manifests = commit.paths.filter((one) => posix.basename(one) === "go.mod");
	let home = ".";
	for (const manifest of manifests.sort((a, b) => a.length - b.length)) {
		const module = /^module\s+"?([^\s"]+)/m.exec(await commit.read(manifest) ?? "")?.[1];
		if (module && text.includes(`"${module}`)) home = posix.dirname(manifest);
	}
	const stem = posix.basename(path, ".go").replace(/_test$/, "");
	const name = /^func main\(/m.test(text) ? `${stem}.go` : `${stem}_test.go`;
	return {
		path: posix.join(home, "firstfail-script", name),
		text
	};
}
function goScriptSuite(file, project) {
	const { fix } = project;
	const module = moduleAround(fix, posix.dirname(file)) ?? {
		folder: ".",
		path: "project.invalid/root",
		manifest: ""
	};
	const folders = importPathsIn(fix.read(file) ?? "").flatMap((path) => folderOf(module, path) ?? []);
	return {
		files: [file],
		imported: folders.flatMap((folder) => sourcesIn(fix, folder)),
		harnesses: [{
			exitCodeOnly: true,
			recipes: async (snapshot) => [recipeOf$3(file, project, module, snapshot)]
		}],
		versionCommands: [["go", "version"]]
	};
}
function recipeOf$3(file, { fix, overrides }, atFix, { tree, root }) {
	const text = tree.read(file) ?? "";
	const outsiders = importPathsIn(text).filter((path) => folderOf(atFix, path) === void 0);
	const module = oldModule(tree, posix.dirname(file), fix, atFix, outsiders);
	const plan = {
		root,
		cwd: module.folder,
		buildFolder: posix.dirname(file),
		env: module.env,
		compile: [
			"go",
			"build",
			...module.flags,
			"-trimpath",
			"-o",
			PROGRAM,
			posix.basename(file)
		],
		testFiles: [file],
		apart: [],
		testOf: () => "",
		run: () => [PROGRAM]
	};
	return recipeWith({
		variant: "script",
		alterations: module.alterations,
		edits: {
			...module.edits,
			[file]: text.replaceAll(`"${atFix.path}`, `"${module.path}`)
		},
		install: configuredInstall(overrides.install),
		...programSteps({
			...plan,
			read: (_output, _request, exitCode) => readExitCode(exitCode)
		}, overrides)
	});
}
// src/ecosystems/compiled/own-way.ts
const LEAN = {
	args: [],
	env: {}
};
const OF_THE_LOCALE = /^(?:TZ|LANG|LC_\w+)$/;
function configuredArgs({ runner }, runners) {
	return runner.name === void 0 || runners.includes(runner.name) ? runner.args : [];
}
function variablesInUse({ env }, ofTools, code) {
	const isRead = (name) => ofTools.test(name) || OF_THE_LOCALE.test(name) || mentions$1(code(), name);
	return Object.fromEntries(Object.entries(env).filter(([name]) => isRead(name)));
}
function wayOf({ source }, args, env) {
	const words = [...Object.entries(env).map(([name, value]) => `${name}=${value}`), ...args];
	if (words.length === 0) return void 0;
	return {
		args,
		env,
		sentence: `Ran the tests with ${listSome(words)}, as ${source} does.`
	};
}
function distinctWays(ways) {
	const keys = ways.map(({ args, env }) => JSON.stringify([args.toSorted(), Object.entries(env).sort()]));
	return ways.filter((_, index) => keys.indexOf(keys[index] ?? "") === index);
}
function valuesOf(args, ...names) {
	return args.flatMap((arg, index) => {
		if (names.includes(arg)) return args[index + 1] ?? [];
		const name = names.find((candidate) => arg.startsWith(`${candidate}=`));
		return name === void 0 ? [] : [arg.slice(name.length + 1)];
	});
}
// src/ecosystems/go/flags.ts
const GO_RUNNERS = ["go"];
const BUILD_SWITCH = /^(?:a|x|race|msan|asan|cover|trimpath|buildvcs|linkshared|modcacherw|work)$/;
const BUILD_VALUED = /^(?:p|tags|(?:asm|gc|gccgo|ld)flags|buildmode|compiler|covermode|coverpkg|installsuffix|mod|modfile|overlay|pgo|pkgdir|toolexec|vet)$/;
const RUN_SWITCH = /^(?:short|failfast|fullpath|benchmem)$/;
const RUN_VALUED = /^(?:count|cpu|parallel|shuffle|skip|timeout|(?:bench|fuzz|fuzzminimize)time|\w+profile\w*|outputdir|trace)$/;
const OUR_SWITCH = /^(?:v|json|c)$/;
const OUR_VALUED = /^(?:run|list|bench|fuzz|o|exec|C)$/;
function goFlagsOf(args) {
	const flags = {
		build: [],
		tags: [],
		run: [],
		packages: []
	};
	const left = [...args];
	let mayBeValue = false;
	for (let arg = left.shift(); arg !== void 0; arg = left.shift()) {
		const [, name, written] = /^--?(?:test\.)?([^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
		const followsUnknownFlag = mayBeValue;
		mayBeValue = false;
		if (name === void 0) {
			(followsUnknownFlag && !/^\.(?:\/|$)/.test(arg) ? flags.run : flags.packages).push(arg);
			continue;
		}
		const takesValue = [
			BUILD_VALUED,
			RUN_VALUED,
			OUR_VALUED
		].some((names) => names.test(name));
		const value = written ?? (takesValue ? left.shift() : void 0);
		const flag = value === void 0 ? name : `${name}=${value}`;
		if (name === "args") flags.run.push(...left.splice(0));
		else if (name === "tags") flags.tags.push(...value?.match(/[^\s,]+/g) ?? []);
		else if (BUILD_SWITCH.test(name) || BUILD_VALUED.test(name)) flags.build.push(`-${flag}`);
		else if (RUN_SWITCH.test(name) || RUN_VALUED.test(name)) flags.run.push(`-test.${flag}`);
		else if (!OUR_SWITCH.test(name) && !OUR_VALUED.test(name)) {
			flags.run.push(arg);
			mayBeValue = value === void 0;
		}
	}
	return flags;
}
// src/model/remember.ts
function once(work) {
	let first;
	return (...args) => {
		first ??= { result: work(...args) };
		return first.result;
	};
}
function remembering(most, answer) {
	const answers = new Map();
	return (text) => {
		if (answers.has(text)) return answers.get(text);
		if (answers.size >= most) answers.clear();
		const fresh = answer(text);
		answers.set(text, fresh);
		return fresh;
	};
}
// src/ecosystems/go/own-ways.ts
const OF_THE_TOOLS$1 = /^(?:GO(?:ARCH|DEBUG|EXPERIMENT|MAXPROCS|RACE|GC|MEMLIMIT|FIPS140)|CGO_\w+)$/;
const CHANGES_THE_PROGRAM$1 = /^-(?:race|msan|asan|gcflags=|ldflags=)/;
const RACE = {
	args: ["-race"],
	env: {},
	sentence: "Ran the tests with -race, as they speak of a race."
};
const SPEAKS_OF_RACE = /\b[Rr]ac(?:e|y)\b|Race|[Cc]oncurren/;
function goOwnWays(suite) {
	const { project, versions, tested } = suite;
	const sources = versions[0]?.sources ?? [];
	const code = once(() => [...sources.map(({ text }) => text), ...tested.map((path) => project.fix.read(path))].join("\n"));
	const configured = goFlagsOf(configuredArgs(project, GO_RUNNERS));
	const ways = project.ownCommands().flatMap((command) => {
		const args = testArguments(command);
		if (args === void 0 || !runsHere$1(command, args)) return [];
		const flags = goFlagsOf([...command.env.GOFLAGS?.match(/\S+/g) ?? [], ...args]);
		if (!covers$2(command, flags.packages, suite)) return [];
		const isKnown = (word) => !word.includes("\uFFFD");
		const tags = flags.tags.filter((tag) => isKnown(tag) && ![...suite.tags, ...configured.tags].includes(tag));
		const own = [
			...flags.build.filter((flag) => CHANGES_THE_PROGRAM$1.test(flag) && !configured.build.includes(flag)),
			...tags.length > 0 ? [`-tags=${tags}`] : [],
			...flags.run.filter((flag, index) => isDefinedIn(code(), flag, flags.run[index + 1]))
		];
		return wayOf(command, own.filter(isKnown), variablesInUse(command, OF_THE_TOOLS$1, code)) ?? [];
	});
	const usesRace = (way) => way.args.includes("-race");
	const needsRace = !ways.some(usesRace) && !configured.build.includes("-race") && [...suite.edited.values()].some((text) => SPEAKS_OF_RACE.test(text));
	return distinctWays([...ways, ...needsRace ? [RACE] : []]).sort((a, b) => Number(usesRace(b)) - Number(usesRace(a))).slice(0, 3);
}
function testArguments({ words }) {
	const [program = "", subcommand] = words;
	const wrapperAt = words.findIndex((word) => /(?:^|\/)(?:gotestsum|ginkgo)(?:@\S+)?$/.test(word));
	if (wrapperAt === 0 || wrapperAt === 2 && ["run", "tool"].includes(subcommand ?? "")) {
		const rest = words.slice(wrapperAt + 1);
		if (words[wrapperAt]?.includes("ginkgo")) return rest.map((word) => word === "-r" ? "./..." : word);
		const passed = rest.includes("--") ? rest.slice(rest.indexOf("--") + 1) : [];
		return goFlagsOf(passed).packages.length > 0 ? passed : ["./...", ...passed];
	}
	return (/(?:^|\/)(?:rich)?go$/.test(program) || program === "\uFFFD" && words.includes("./...")) && subcommand === "test" ? words.slice(2) : void 0;
}
function runsHere$1({ env }, args) {
	return (env.GOOS ?? "linux") === "linux" && ["amd64", "386"].includes(env.GOARCH ?? "amd64") && valuesOf(args, "-bench", "-fuzz", "-exec").length === 0;
}
function covers$2({ cwd }, patterns, { module, folder }) {
	return (patterns.length > 0 ? patterns : ["."]).some((pattern) => {
		if (pattern.includes("\uFFFD")) return isWithin(folder, cwd);
		const stem = pattern.replace(/\/?(?:\.\.\.)?$/, "");
		const named = stem.startsWith(".") ? posix.join(cwd, stem) : folderOf(module, stem);
		return named !== void 0 && (pattern.endsWith("...") ? isWithin(folder, named) : folder === named);
	});
}
function isDefinedIn(code, flag, next) {
	const name = /^--?([\w-]+)(?:=|$)/.exec(flag)?.[1];
	const isWhole = flag.includes("=") || (next ?? "-").startsWith("-");
	return name !== void 0 && isWhole && !/update|golden|record|regen|write|^u$/i.test(name) && new RegExp(`\\bflag\\.\\w+\\((?:&[\\w.]+, )?"${name}"`).test(code);
}
// src/ecosystems/compiled/test-support.ts
var import_picomatch = __toESM(require_picomatch(), 1);
const SERVES_TESTS$2 = /(?:^|[/_-])(?:test\w*|[a-z]*(?<!la|con|pro|at|fas|shor)tests?|testing|mocks?|fakes?|e2e|integration|examples?|bench\w*|fuzz\w*)(?:$|[/_-])/i;
const ORDINARY_FOLDER = /(?<=^|\/)(?:specs?|docs?)\//g;
// src/ecosystems/go/production-use.ts
const TEST_LIBRARY$1 = /^testing$|\/(?:testify|ginkgo|gomega|gomock)\b/;
const NOT_IN_THE_BUILD = /^\/\/go:build (?:ignore|tools|\w*test\w*|e2e|integration)$/m;
const INTERNAL = /(?:^|\/)internal(?:\/|$)/;
async function goUsedInProduction(fix, byName) {
	return followImports(fix, byName).used.filter((path) => !byName.isProduction(path) && !isGoTest(path));
}
function unusedFoldersOf(fix, paths) {
	return new Set(followImports(fix, paths).unreached.filter((folder) => INTERNAL.test(folder)));
}
function followImports(fix, byName) {
	const sources = fix.paths.filter((path) => path.endsWith(".go") && !isGoTest(path) && !/(?:^|\/)vendor\//.test(path));
	const packages = groupBy(sources, (path) => posix.dirname(path));
	const modules = fix.paths.filter((path) => posix.basename(path) === "go.mod").flatMap((path) => moduleAround(fix, posix.dirname(path)) ?? []);
	const isEntrance = ([folder, files]) => byName.isProduction(`${folder}/`.replace(ORDINARY_FOLDER, "").concat("code.go")) && !SERVES_TESTS$2.test(folder) && (!INTERNAL.test(folder) || /^package main\b/m.test(fix.read(files[0] ?? "") ?? ""));
	const reached = new Set([...packages].filter(isEntrance).map(([folder]) => folder));
	const used = [];
	for (const folder of reached) for (const path of packages.get(folder) ?? []) {
		const text = fix.read(path) ?? "";
		const imports = importPathsIn(text);
		if (imports.some((name) => TEST_LIBRARY$1.test(name)) || NOT_IN_THE_BUILD.test(text)) continue;
		used.push(path, ...embeddedBy(text, folder, fix));
		for (const imported of imports.flatMap((name) => modules.flatMap((one) => folderOf(one, name) ?? []))) reached.add(imported);
	}
	return {
		used: [...new Set(used)],
		unreached: [...packages.keys()].filter((folder) => !reached.has(folder))
	};
}
function embeddedBy(text, folder, fix) {
	const patterns = [...text.matchAll(/^[ \t]*\/\/go:embed (.+)/gm)].flatMap(([, list = ""]) => list.match(/"[^"]+"|`[^`]+`|\S+/g) ?? []).map((pattern) => pattern.replace(/^["`]?(?:all:)?|["`]$/g, "")).filter((pattern) => pattern !== "");
	if (patterns.length === 0) return [];
	const matches = (0, import_picomatch.default)([...patterns, ...patterns.map((pattern) => `${pattern}/**`)], { dot: true });
	return fix.paths.filter((path) => isWithin(path, folder) && matches(posix.relative(folder, path)));
}
// src/ecosystems/go/gopath.ts
const GOPATH = "../gopath";
const LIBRARIES = "../libraries";
const GODEPS = "Godeps/_workspace";
const FETCH = "go mod tidy -e; go mod vendor -e; [ ! -d vendor ] || mv vendor src";
function gopathOf({ tree, root }, module, testImports) {
	const within = (path) => posix.join(module.folder, path);
	const stores = ["vendor", `${GODEPS}/src`].map(within);
	const folders = new Set(tree.paths.map((path) => posix.dirname(path)));
	const imports = tree.paths.filter((path) => path.endsWith(".go") && !isGoTest(path) && !stores.some((one) => isWithin(path, one))).flatMap((path) => importPathsIn(tree.read(path) ?? ""));
	const missing = [...new Set([...imports, ...testImports])].filter((name) => /^\w[\w-]*\.[\w./~-]+$/.test(name) && !isWithin(name, module.path) && !stores.some((store) => folders.has(`${store}/${name}`)));
	const requirements = module.edits[within("go.mod")]?.replace(/^module .*/, "module libraries") ?? "";
	return {
		links: [{
			path: `${GOPATH}/src/${module.path}`,
			target: module.folder
		}],
		outerFiles: {
			[`${LIBRARIES}/go.mod`]: requirements,
			[`${LIBRARIES}/go.sum`]: module.edits[within("go.sum")] ?? "",
			[`${LIBRARIES}/imports.go`]: `package libraries\n${missing.map((name) => `import _ "${name}"\n`).join("")}`
		},
		fetch: missing.length > 0 ? [{
			...shellCommand(FETCH, LIBRARIES),
			env: module.env
		}] : [],
		env: {
			GO111MODULE: "off",
			GOPATH: [
				GOPATH,
				within(GODEPS),
				LIBRARIES
			].map((folder) => posix.join(root, folder)).join(":")
		}
	};
}
// src/ecosystems/go/imports.ts
function likelyNames(importPath) {
	const last = posix.basename(importPath.replace(/[./]v\d+$/, ""));
	return [posix.basename(importPath), last.replace(/^go-|[-.]go$/g, "").replaceAll("-", "")];
}
function withMendedImports(file, before, sources) {
	const [used, usedBefore] = [qualifiersIn(file), qualifiersIn(before)];
	const known = new Set([...usedBefore, ...sources.flatMap((source) => [...qualifiersIn(source)])]);
	const named = (one) => importsOf$2(one).flatMap(({ spec, path }) => {
		const alias = fieldOf(spec, "name")?.text;
		const name = (alias ? [alias] : likelyNames(path)).find((guess) => known.has(guess));
		return name ? [{
			spec,
			name
		}] : [];
	});
	const imported = new Set();
	const spare = [];
	for (const { spec, name } of named(file)) if (!used.has(name) || imported.has(name)) spare.push(spec);
	else imported.add(name);
	const missing = [];
	for (const { spec, name } of sources.flatMap(named)) {
		if (!used.has(name) || usedBefore.has(name) || imported.has(name)) continue;
		imported.add(name);
		missing.push(spec);
	}
	const start = file.root.children.find(({ type }) => type === "package_clause")?.end ?? 0;
	return applyInOrder(file.text, [...missing.map((spec) => ({
		start,
		end: start,
		text: `\nimport ${spec.text}`
	})), ...spare.map((spec) => ({
		...removableOf(spec),
		text: ""
	}))]);
}
function removableOf(spec) {
	return spec.parent?.type === "import_declaration" ? spec.parent : spec;
}
function qualifiersIn({ root }) {
	const isQualifier = (node) => node.field === "package" || node.field === "operand" && node.parent?.type === "selector_expression" && !localsAt(node).has(node.text);
	return new Set(descendantsOf(root, "identifier", "package_identifier").filter(isQualifier).map(({ text }) => text));
}
// src/ecosystems/go/syntax.ts
const GO_SYNTAX = {
	grammars: { "tree-sitter-go/tree-sitter-go.wasm": /\.go$/ },
	nodeTypes: {
		function: /^func_literal$/,
		operation: /^(?:inc|dec|assignment)_statement$/,
		string: /^interpreted_string_literal$/,
		integer: /^int_literal$/,
		binding: /^short_var_declaration$/,
		statement: /^(?:assignment|inc|dec|defer|send)_statement$/,
		statementList: /^statement_list$/,
		inert: /^package_clause$/
	},
	keywords: { test: "func" },
	mark: (path) => `firstfailos.Mkdir(${JSON.stringify(path)}, 0700);`,
	withMendedImports,
	importForMarks({ root }) {
		const clause = root.children.find(({ type }) => type === "package_clause");
		return clause && {
			start: clause.end,
			end: clause.end,
			text: "; import firstfailos \"os\""
		};
	}
};
const parseGo = parserOf(GO_SYNTAX);
// src/ecosystems/go/lent-packages.ts
async function lentFiles({ project, module, folder, unusedFolders }, tests, locate) {
	const seen = new Set([folder, ...project.changed.map((path) => posix.dirname(path))]);
	const files = [...tests];
	for (const file of files) for (const imported of importsOf$2(file).flatMap(({ path }) => folderOf(module, path) ?? [])) {
		if (seen.has(imported) || locate(imported) !== void 0 || !unusedFolders().has(imported)) continue;
		seen.add(imported);
		for (const path of sourcesIn(project.fix, imported)) files.push(await parseGo(path, project.fix.read(path) ?? ""));
	}
	return files.slice(tests.length);
}
// src/ecosystems/go/relocate.ts
async function locatorFor({ project, folder, tested }, snapshot) {
	const isHere = (candidate) => sourcesIn(snapshot.tree, candidate).length > 0;
	const moves = [...new Set([folder, ...tested.map((path) => posix.dirname(path))])].every(isHere) ? new Map() : await snapshot.moves();
	return (wanted) => {
		if (isHere(wanted)) return wanted;
		const moved = sourcesIn(project.fix, wanted).flatMap((path) => moves.get(path) ?? []);
		return commonest(moved.map((path) => posix.dirname(path)));
	};
}
function relocated(file, suite, snapshot, module, locate) {
	const nameHere = (folder) => packageNameIn(snapshot.tree, locate(folder) ?? folder);
	const imports = importsOf$2(file).flatMap(({ spec, path }) => {
		const folder = folderOf(suite.module, path);
		const own = suite.ownPackage(path);
		if (folder === void 0 || own === void 0) return [];
		const here = locate(folder);
		const holder = here === void 0 ? void 0 : moduleAround(snapshot.tree, here) ?? module;
		const target = here === void 0 || holder === void 0 ? `not-in-this-commit/${own.name}` : importPathOf(holder, here);
		const alias = fieldOf(spec, "name")?.text ?? own.name;
		return target === path && nameHere(folder) === own.name ? [] : [{
			...spec,
			text: `${alias} "${target}"`
		}];
	});
	const [clause] = descendantsOf(file.root, "package_identifier");
	const name = posix.dirname(file.path) === suite.folder ? nameHere(suite.folder) : void 0;
	const renaming = clause && name ? [{
		...clause,
		text: name + (clause.text.endsWith("_test") ? "_test" : "")
	}] : [];
	const text = applyEdits(file.text, [...imports, ...renaming]);
	const minor = minorVersionOf(suite.module);
	return minor > minorVersionOf(module) ? withLanguageVersion(text, minor) : text;
}
function withLanguageVersion(text, minor) {
	const constraint = /^\/\/go:build (.*)/m;
	if (constraint.test(text)) return text.replace(constraint, `//go:build ($1) && go1.${minor}`);
	if (/^\/\/ \+build /m.test(text)) return text;
	return `//go:build go1.${minor}\n\n//line :1:1\n${text}`;
}
// src/ecosystems/go/report.ts
const CRASH$1 = /^(?:panic: |fatal error: )/m;
const LOGGED = /^ +(\S+\.go):(\d+): ?/;
const STATUSES$3 = {
	pass: "passed",
	fail: "failed",
	skip: "skipped"
};
function readGoReport(output, places, wanted = []) {
	const runs = new Map();
	let outside = "";
	for (const { Action, Test, Output = "" } of jsonLines(output, /^\{"/)) {
		if (Test === void 0) {
			outside += Output;
			continue;
		}
		const run = runs.get(Test) ?? {
			name: Test,
			output: "",
			action: "run"
		};
		if (Action === "output") run.output += Output;
		else if (Action in STATUSES$3 || [
			"run",
			"pause",
			"cont"
		].includes(Action)) {
			if (run.action !== "fail") run.action = Action;
			runs.delete(Test);
		}
		runs.set(Test, run);
	}
	const all = [...runs.values()];
	const crashed = all.find((run) => run.action !== "pass" && CRASH$1.test(run.output));
	const trace = crashed?.output ?? outside;
	const crash = CRASH$1.test(trace) ? crashIn(trace.slice(trace.search(CRASH$1)), places) : void 0;
	const victim = crash && victimOf(crashed, all);
	const results = all.flatMap((run) => resultOf$3(run, all, run === victim ? crash : void 0, places));
	const unreached = wanted.map((path) => path.join("/")).filter((name) => !runs.has(name));
	const error = all.length === 0 ? crash : failureOfParent(unreached, results);
	return error ? {
		results,
		error
	} : { results };
}
function failureOfParent(unreached, results) {
	const parent = results.findLast(({ path, status }) => status === "failed" && unreached.some((name) => name.startsWith(`${path.join("/")}/`)));
	const failure = parent?.failures.at(-1);
	if (!parent || !failure) return void 0;
	return {
		...failure,
		message: `${parent.path.join("/")} failed before this subtest: ${failure.message}`
	};
}
function childrenOf(parent, all) {
	return all.filter(({ name }) => name.startsWith(`${parent.name}/`));
}
function victimOf(crashed, all) {
	const innermost = (runs) => runs.filter((run) => childrenOf(run, runs).length === 0);
	if (crashed?.action === "fail") {
		const isOwn = /^created by testing\.\(\*T\)\.Run in goroutine 1$/m.test(crashed.output);
		const failed = childrenOf(crashed, all).filter(({ action }) => action === "fail");
		return isOwn ? crashed : innermost(failed).at(-1) ?? crashed;
	}
	const running = innermost(all.filter(({ action }) => action === "run" || action === "cont"));
	return running.length === 1 ? running[0] : void 0;
}
function resultOf$3(run, all, crash, places) {
	const path = run.name.split("/");
	const status = crash ? "failed" : STATUSES$3[run.action];
	if (status !== "failed") return status ? [{
		path,
		status,
		failures: []
	}] : [];
	const failures = [...errorsIn$1(run.output, places), ...crash ? [crash] : []];
	if (failures.length > 0) return [{
		path,
		status,
		failures
	}];
	if (childrenOf(run, all).some(({ action }) => action === "fail")) return [{
		path,
		status: "skipped",
		failures
	}];
	return [{
		path,
		status,
		failures: [{
			kind: "assertion",
			message: run.output.replace(/^\s*(?:===|---) [A-Z]+.*\n/gm, "").trim() || "The test failed with no message.",
			stack: "",
			frames: []
		}]
	}];
}
function errorsIn$1(output, places) {
	return (output.match(/^( +)\S+\.go:\d+:.*\n?(?:\1 {4}.*\n?)*/gm) ?? []).flatMap((entry) => {
		const [prefix = "", printed = "", line = ""] = LOGGED.exec(entry) ?? [];
		const frame = {
			path: places.pathOf(printed) ?? printed,
			line: Number(line)
		};
		if (/\.Logf?\(/.test(places.lineAt(frame))) return [];
		return [{
			kind: "assertion",
			message: withoutTraces(entry.slice(prefix.length).replace(/^ {8}/gm, "")),
			stack: "",
			frames: [frame]
		}];
	});
}
function withoutTraces(text) {
	return text.replace(/^\s*goroutine \d+ \[.*\]:\n(?:.+\n\s+\S+:\d+.*\n?|.*frames elided.*\n)*/gm, "").replace(/^\s*Error Trace:.*\n(?:\s+\S+:\d+\n)*/m, "").trim();
}
function crashIn(text, places) {
	const [headline = "", stack = ""] = text.split(/\n\n(?=goroutine |runtime stack)/, 3);
	const message = headline.replace(/ \[recovered.*\n(?:\tpanic: .*)?| \[recovered.*$|\n\[signal .*/g, "").trim();
	const frames = [...stack.matchAll(/^\t(\S+\.go):(\d+)/gm)].flatMap(([, printed = "", line]) => {
		const path = places.pathOf(printed);
		return path === void 0 ? [] : [{
			path,
			line: Number(line)
		}];
	});
	return {
		kind: /^fatal error|runtime error|interface conversion/.test(message) ? "runtime" : "thrown",
		message,
		stack: "",
		frames
	};
}
// src/ecosystems/go/recipes.ts
const SHIM$1 = shimPath("go", "go-test.sh");
const TEST2JSON = {
	key: "test2json",
	bin: "bin",
	files: {},
	outputs: ["bin"],
	attempts: [shellCommand("mkdir -p bin && cp \"$(go tool -n test2json)\" bin/test2json"), shellCommand("go build -o bin/test2json cmd/test2json")]
};
async function goRecipes(suite, version, snapshot, { slices, way }) {
	const { project, helpers } = suite;
	const { tree, root } = snapshot;
	const locateOwn = await locatorFor(suite, snapshot);
	const folder = locateOwn(suite.folder) ?? suite.folder;
	const placeOf = (path) => posix.dirname(path) === suite.folder ? posix.join(folder, posix.basename(path)) : path;
	const tests = snapshot.tests.length > 0 && !snapshot.needsNeighbours ? [...new Set(snapshot.tests.map(({ selector }) => testOf$1(selector)))] : [...suite.tests.values()].flat();
	const sliceTo = (names) => {
		if (!slices) return version.sources;
		const texts = sliceFiles(version.sources, suite.sliceRules, ({ names: [name = ""] }, { path }) => (suite.tests.has(path) || suite.distant.includes(name)) && names.includes(name));
		return Promise.all([...texts].map(([path, text]) => parseGo(path, text)));
	};
	const sliced = await sliceTo(tests);
	const lent = await lentFiles(suite, sliced, locateOwn);
	const lentFolders = [...new Set(lent.map(({ path }) => posix.dirname(path)))];
	const locate = (wanted) => lentFolders.includes(wanted) ? wanted : locateOwn(wanted);
	const outsiders = [...sliced, ...lent].flatMap(importsOf$2).flatMap(({ path }) => suite.ownPackage(path) ? [] : [path]);
	const module = oldModule(tree, folder, project.fix, suite.module, outsiders);
	const written = (files) => Object.fromEntries(files.map((file) => [placeOf(file.path), relocated(file, suite, snapshot, module, locate)]));
	const groups = slices && !snapshot.needsNeighbours ? groupsOf(tests, (test) => suite.edited.has(test)) : [];
	const apart = await Promise.all(groups.map(async (group) => ({
		tests: group,
		files: written(await sliceTo(group))
	})));
	const replaced = [...goFilesIn(tree, folder).filter(isGoTest), ...helpers.flatMap((helper) => sourcesIn(tree, helper))];
	const trims = slices && !sliced.some(({ text }) => text.includes("runtime.Caller"));
	const flags = goFlagsOf([...way.args, ...configuredArgs(project, GO_RUNNERS)]);
	const tags = [...new Set([...suite.tags, ...flags.tags])];
	const buildFlags = [
		...trims ? ["-trimpath"] : [],
		...tags.length > 0 ? [`-tags=${tags}`] : [],
		...flags.build
	];
	const places = placesOf(suite, version, snapshot, module, placeOf);
	const stepsOf = (env, buildFolder, layout, target) => programSteps({
		root,
		cwd: folder,
		buildFolder,
		env: {
			...way.env,
			...env
		},
		compile: [
			"sh",
			SHIM$1,
			"build",
			...layout,
			...buildFlags,
			"-o",
			PROGRAM,
			target
		],
		testFiles: version.sources.map(({ path }) => placeOf(path)),
		apart,
		testOf: testOf$1,
		run: (request) => [
			"sh",
			SHIM$1,
			"run",
			PROGRAM,
			`-test.run=${filterOf(suite, request)}`,
			...flags.run
		],
		read: (output, { selectors }) => readGoReport(output, places, selectors)
	}, project.overrides);
	const { cwd = folder } = project.runner;
	const start = isWithin(folder, cwd) && isWithin(cwd, module.folder) ? cwd : folder;
	const alterations = [
		slices ? `Kept only ${listSome(tests)} of the package's tests, with the helpers in use.` : "Took all of the package's tests from the fix.",
		...version.alterations,
		...lent.length > 0 ? [`Added ${listSome(lentFolders)}, which only tests use.`] : [],
		...folder === suite.folder ? [] : [`Moved the tests to ${folder}, where the package was then.`],
		...module.path === suite.module.path ? [] : [`Rewrote imports of ${suite.module.path} for ${module.path}.`]
	];
	const edits = {
		...Object.fromEntries(replaced.map((path) => [path, null])),
		...written([...sliced, ...lent])
	};
	const asModule = {
		variant: version.id,
		identity: version.id,
		helpsWith: version.helpsWith,
		alterations: [...alterations, ...module.alterations],
		carry: [],
		edits: {
			...edits,
			...module.edits
		},
		tools: [TEST2JSON],
		install: configuredInstall(project.overrides.install),
		links: folder === suite.folder ? [] : dataLinks(suite, folder),
		...stepsOf(module.env, start, module.flags, `./${posix.relative(start, folder)}`)
	};
	if (moduleAround(tree, folder)) return { asModule };
	const gopath = gopathOf(snapshot, module, outsiders);
	const steps = stepsOf(gopath.env, folder, [], importPathOf(module, folder));
	return {
		asModule,
		inGopath: {
			...asModule,
			...steps,
			identity: `${version.id}, GOPATH`,
			helpsWith: version.helpsWith.length > 0 ? version.helpsWith : ["source-build"],
			alterations: [...alterations, `Built the commit in a GOPATH, as ${module.path}.`],
			edits,
			links: [...asModule.links, ...gopath.links],
			outerFiles: {
				...steps.outerFiles,
				...gopath.outerFiles
			},
			build: [...gopath.fetch, ...steps.build]
		}
	};
}
function filterOf(suite, { file, selectors, titles }) {
	const declared = suite.tests.get(file) ?? [];
	const named = declared.filter((test) => titles?.some((title) => title.split("/")[0] === test));
	return (selectors ?? (named.length > 0 ? named : declared).map((test) => [test])).map(patternOf).join("|");
}
function testOf$1([test = ""]) {
	return test;
}
function patternOf(selector) {
	return selector.map((part) => `^${escapeRegExp(part)}$`).join("/");
}
function dataLinks({ project, folder }, here) {
	const folders = project.fix.paths.filter((path) => isWithin(path, folder)).map((path) => posix.relative(folder, path)).filter((path) => path.includes("/") && !path.endsWith(".go")).map((path) => path.split("/")[0] ?? "");
	return [...new Set(folders)].filter((name) => project.isTestSide(`${name}/data`)).map((name) => ({
		path: posix.join(here, name),
		target: posix.join(folder, name)
	}));
}
function placesOf(suite, version, { root, tree }, module, placeOf) {
	return {
		pathOf(printed) {
			const imported = printed.replace(/^.*\/gopath\/src\//, "");
			const here = isWithin(printed, root) ? posix.relative(root, printed) : folderOf(module, imported);
			const isPrinted = (path) => placeOf(path) === here || posix.basename(path) === printed;
			return version.sources.find(({ path }) => isPrinted(path))?.path ?? (here && tree.has(here) ? here : void 0);
		},
		lineAt: ({ path, line }) => suite.project.fix.read(path)?.split("\n")[line - 1] ?? ""
	};
}
// src/ecosystems/go/distant-tests.ts
const MAX_TESTS = 10;
function distantTests(edited, others) {
	const tests = new Set(others.flatMap((file) => [...testsOf$1(file).keys()]));
	const reached = new Set(edited.flatMap(namesOf$2));
	if (reached.size === 0) return [];
	const users = others.flatMap(declarationsOf$1).map((node) => ({
		names: namesOf$2(node),
		mentions: new Set(descendantsOf(node).flatMap((part) => isIdentifier(part) ? [part.text] : []))
	}));
	for (const name of reached) for (const user of users.filter(({ mentions }) => mentions.has(name)).flatMap(({ names }) => names)) reached.add(user);
	return [...reached].filter((name) => tests.has(name)).slice(0, MAX_TESTS);
}
function declarationsOf$1({ root }) {
	return partsOf$1(root).flatMap((node) => {
		if (node.type === "var_declaration") return specsOf(node);
		return /^(?:function|method)_declaration$/.test(node.type) ? [node] : [];
	});
}
function namesOf$2(node) {
	const receiver = receiverOf(node);
	return receiver ? [receiver] : namesIn$3(node).filter((name) => name !== "_");
}
// src/ecosystems/go/slice-rules.ts
const qualifier = (name) => `${name}.`;
function goSliceRules(files, ownPackage) {
	const types = files.flatMap(({ root }) => partsOf$1(root).filter(({ type }) => type === "type_declaration"));
	const testTypes = new Set(types.flatMap(specsOf).flatMap(namesIn$3));
	return {
		declarations: (file) => [...partsOf$1(file.root).flatMap((node) => declarationsIn$2(node, testTypes)), ...importsOf$2(file).map(({ spec, path }) => importOf$1(file, spec, path, ownPackage))],
		mentions(node) {
			if (!isIdentifier(node)) return [];
			if (node.field === "package") return [qualifier(node.text)];
			const mayBePackage = node.field === "operand" && node.parent?.type === "selector_expression";
			if (node.type === "identifier" && localsAt(node).has(node.text)) return [];
			if (node.type === "field_identifier" && node.field === "field") return [`.${node.text}`];
			return mayBePackage ? [node.text, qualifier(node.text)] : [node.text];
		}
	};
}
function declarationsIn$2(node, testTypes) {
	const reachedAs = (names) => names.flatMap((name) => [name, `.${name}`]);
	const [name = ""] = namesIn$3(node);
	switch (node.type) {
		case "function_declaration": return [{
			node,
			names: reachedAs([name]),
			isImplicit: name === "init" || name === "TestMain"
		}];
		case "method_declaration": {
			const receiver = receiverOf(node) ?? "";
			return [{
				node,
				names: reachedAs([testTypes.has(receiver) ? receiver : name])
			}];
		}
		case "const_declaration": return [{
			node,
			names: reachedAs(specsOf(node).flatMap(namesIn$3))
		}];
		case "var_declaration":
		case "type_declaration": return [{
			node,
			attached: directivesOf(node),
			names: [],
			isImplicit: specsOf(node).some(registersSomething)
		}, ...specsOf(node).map((spec) => ({
			node: spec,
			attached: directivesOf(spec),
			names: reachedAs(namesIn$3(spec).filter((own) => own !== "_")),
			isImplicit: registersSomething(spec)
		}))];
		default: return [];
	}
}
function directivesOf(node) {
	const siblings = node.parent?.children ?? [];
	const directives = [];
	for (let index = siblings.indexOf(node) - 1; siblings[index]?.type === "comment"; index--) directives.push(siblings[index]);
	return directives.filter(({ text }) => text.startsWith("//go:embed"));
}
function registersSomething(spec) {
	return /^_\s*=/.test(spec.text) && partsOf$1(fieldOf(spec, "value"))[0]?.type === "call_expression";
}
function importOf$1(file, spec, path, ownPackage) {
	const alias = fieldOf(spec, "name")?.text;
	const own = ownPackage(path);
	const guesses = alias ? [alias] : own ? [own.name] : likelyNames(path);
	const names = alias === "." ? own?.exported ?? [] : guesses.map(qualifier).filter((name) => file.text.includes(name));
	return {
		node: removableOf(spec),
		names,
		isFileLocal: true,
		isImplicit: alias === "_" || names.length === 0
	};
}
// src/ecosystems/go/test-syntax.ts
const CHECK$1 = /^(?:\w+\.(?:Error|Fatal|Fail)(?:f|Now)?$|(?:assert|require|check|expect|verify))/i;
const GO_TESTS = {
	parse: parseGo,
	testsIn: (file) => [...declarationsByName(file)],
	assertionKinds: (name) => /(?:^|\.)Test/.test(name) ? [isAssertion$3, isSubtest] : [],
	tablesIn: tablesIn$1,
	filler: stillUsingLocals,
	overrides: COMPILED_OVERRIDES
};
function declarationsByName({ root }) {
	const nodes = partsOf$1(root).flatMap((node) => node.type === "var_declaration" ? specsOf(node) : [node]);
	return new Map(nodes.map((node) => [[receiverOf(node) ?? [], namesIn$3(node)].flat().join("."), node]));
}
function calleeOf(statement) {
	const [call] = statement.type === "expression_statement" ? partsOf$1(statement) : [];
	return fieldOf(call, "function")?.text ?? "";
}
function isAssertion$3(node) {
	if (node.type !== "if_statement") return CHECK$1.test(calleeOf(node));
	const statements = partsOf$1(partsOf$1(fieldOf(node, "consequence"))[0]);
	return !/\berr\w* != nil/.test(fieldOf(node, "condition")?.text ?? "") && !fieldOf(node, "alternative") && statements.some((part) => CHECK$1.test(calleeOf(part)));
}
function isSubtest(node) {
	return /^[ts]\w*\.Run$/.test(calleeOf(node));
}
function tablesIn$1(node) {
	return descendantsOf(node, "composite_literal").filter((literal) => /^(?:slice|map|implicit_length_array)_type$/.test(fieldOf(literal, "type")?.type ?? "")).filter(({ parent }) => parent?.type === "expression_list" || parent?.type === "range_clause").flatMap((literal) => fieldOf(literal, "body") ?? []);
}
function stillUsingLocals(removed) {
	const locals = localsAt(removed);
	return [...new Set(descendantsOf(removed, "identifier").map(({ text }) => text))].flatMap((name) => locals.has(name) ? [`_ = ${name}`] : []).join("; ");
}
// src/ecosystems/go/test-package.ts
const BUILT_IN_TAG = /^(?:go1\.\d+|ignore|cgo|gc|gccgo|race|msan|asan|unix|aix|android|darwin|dragonfly|\w+bsd|illumos|ios|js|linux|plan9|solaris|wasip1|windows|zos|386|amd64|arm|arm64|loong64|mips\w*|ppc64\w*|riscv64|s390x|wasm)$/;
async function readTestPackage(project, folder, files) {
	const { fix, isTestSide } = project;
	const module = moduleAround(fix, folder) ?? {
		folder: ".",
		path: "project.invalid/root",
		manifest: ""
	};
	const parse = (paths) => Promise.all(paths.map((path) => parseGo(path, fix.read(path) ?? "")));
	const sources = await parse(goFilesIn(fix, folder).filter(isGoTest));
	const helpers = [];
	const tested = new Set(sourcesIn(fix, folder));
	for (const file of sources) for (const imported of importsOf$2(file).flatMap(({ path }) => folderOf(module, path) ?? [])) {
		if (imported === folder || helpers.includes(imported)) continue;
		const paths = sourcesIn(fix, imported);
		if (paths.length > 0 && paths.every(isTestSide)) {
			helpers.push(imported);
			sources.push(...await parse(paths));
		} else for (const path of paths) tested.add(path);
	}
	const ownPackage = ownPackages(project, module);
	const own = sources.filter(({ path }) => files.includes(path));
	const others = sources.filter((file) => isGoTest(file.path) && !own.includes(file));
	const tests = new Map();
	const edited = new Map();
	const distant = [];
	for (const file of own) {
		const declarations = await editedDeclarations(project, file);
		const editedTests = [...testsOf$1(file)].filter(([, node]) => declarations.includes(node));
		for (const [name, { text }] of editedTests) edited.set(name, text);
		const found = editedTests.length === 0 && project.changed.includes(file.path) ? distantTests(declarations, others).filter((name) => !distant.includes(name)) : [];
		distant.push(...found);
		tests.set(file.path, [...testsOf$1(file).keys(), ...found]);
	}
	return {
		project,
		module,
		folder,
		helpers,
		unusedFolders: once(() => unusedFoldersOf(fix, project)),
		tested: [...tested],
		versions: await testVersionsOf$1(project, sources, GO_TESTS),
		tests,
		distant,
		edited,
		tags: [...new Set(own.flatMap(tagsOf))],
		ownPackage,
		sliceRules: goSliceRules(sources, ownPackage)
	};
}
async function editedDeclarations(project, file) {
	const atBase = await parseGo(file.path, await textAtBase(project, file.path) ?? "");
	const before = new Set(declarationsOf$1(atBase).map(fingerprintOf));
	return declarationsOf$1(file).filter((node) => !before.has(fingerprintOf(node)));
}
function tagsOf({ text }) {
	return (/^\/\/go:build (.*)/m.exec(text)?.[1]?.match(/!?[\w.]+/g) ?? []).filter((word) => !word.startsWith("!") && !BUILT_IN_TAG.test(word));
}
function ownPackages({ fix }, module) {
	const describe = (folder) => {
		const name = folder === void 0 ? void 0 : packageNameIn(fix, folder);
		if (folder === void 0 || name === void 0) return void 0;
		const text = sourcesIn(fix, folder).map((path) => fix.read(path)).join("\n");
		const groups = text.match(/^(?:var|const|type) \($[\s\S]*?^\)/gm)?.join("\n") ?? "";
		return {
			name,
			exported: [...text.matchAll(/^(?:func|var|const|type) ([A-Z]\w*)/gm), ...groups.matchAll(/^\t([A-Z]\w*)/gm)].map(([, word = ""]) => word)
		};
	};
	return remembering(Number.POSITIVE_INFINITY, (importPath) => describe(folderOf(module, importPath)));
}
// src/ecosystems/go/suites.ts
const goEcosystem = {
	runners: GO_RUNNERS,
	usedInProduction: goUsedInProduction,
	isTestFile: (path) => isGoTest(path) && !/(?:^|\/)(?:testdata|vendor)\//.test(path),
	async suites(files, project) {
		if (project.script && !isGoTest(project.script)) return [goScriptSuite(project.script, project)];
		const folders = [...groupBy(files, posix.dirname)];
		return (await Promise.all(folders.map(([folder, own]) => suiteOf$4(project, folder, own)))).filter((suite) => suite.files.length > 0);
	}
};
async function suiteOf$4(project, folder, files) {
	const suite = await readTestPackage(project, folder, files);
	const lean = [true, false].map((slices) => ({
		slices,
		way: LEAN
	}));
	const own = goOwnWays(suite).map((way) => ({
		slices: true,
		way
	}));
	const helperFiles = project.fix.paths.filter((path) => suite.helpers.includes(posix.dirname(path)) && !isGoTest(path));
	return {
		files: files.filter((file) => suite.tests.get(file)?.length),
		imported: [...suite.tested, ...helperFiles],
		harnesses: [...lean, ...own].map((settings) => harnessOf$3(suite, settings)),
		detected: [{
			what: "Runner",
			value: "go test",
			source: posix.join(suite.module.folder, "go.mod")
		}],
		conditions: [suite.distant, suite.versions[0]?.sources.map(({ text }) => text)],
		versionCommands: [["go", "version"]]
	};
}
function harnessOf$3(atFix, settings) {
	return {
		exitCodeOnly: false,
		...settings.way.sentence ? { ownWay: settings.way.sentence } : {},
		async recipes(snapshot, firstVariant) {
			const suite = await withRewrittenTests(atFix, snapshot, GO_TESTS);
			const all = await Promise.all(suite.versions.map((version) => goRecipes(suite, version, snapshot, settings)));
			const recipes = [...all.map(({ asModule }) => asModule), ...all.flatMap(({ inGopath }) => inGopath ?? [])];
			return withFirst(recipes, firstVariant);
		}
	};
}
// src/ecosystems/go/go.ts
const go = {
	sourceFiles: { Go: /\.go$/ },
	paths: { manifest: /(?:^|\/)go\.mod$/ },
	syntax: GO_SYNTAX,
	tests: GO_TESTS,
	ecosystem: goEcosystem,
	variables: [
		/^GO(?:ROOT|PATH|PROXY|CACHE|MODCACHE|FLAGS|SUMDB|TOOLCHAIN|ENV|EXPERIMENT|DEBUG|AMD64|ARM64|FIPS140)$/,
		/^(?:GO(?:PRIVATE|NOPROXY|NOSUMDB|INSECURE|VCS|AUTH)|NETRC)$/,
		/^(?:CGO_(?:ENABLED|\w+FLAGS(?:_ALLOW)?)|CC|CXX|PKG_CONFIG_PATH)$/
	],
	programs: ["go"],
	setup({ find }) {
		return find("go.mod") ? {
			name: "Go",
			steps: [{
				uses: "actions/setup-go@v6",
				with: {
					"go-version-file": "go.mod",
					cache: false
				}
			}]
		} : void 0;
	},
	placeScript: placeGoScript,
	mutation: {
		otherResults: (node, _type, usual) => usual ?? (partsOf$1(node).length === 1 ? ["nil"] : []),
		deleted: () => [""],
		buildErrors: {
			unused: /(?:declared|imported) (?:and|but) (?:not|never) used|is not used/,
			"control-flow": /is not in a loop/i,
			"unknown-name": /undefined:|\bundefined \(type/i,
			type: /cannot use|invalid operation|(?:too many|not enough) (?:arguments|return)/i
		}
	}
};
// src/ecosystems/java/syntax.ts
const JAVA_SYNTAX = {
	grammars: { "tree-sitter-java/tree-sitter-java.wasm": /\.java$/ },
	nodeTypes: {
		function: /^(?:compact_)?constructor_declaration$/,
		integer: /^decimal_integer_literal$/,
		loop: /^enhanced_for_statement$/,
		list: /^array_initializer$/,
		statementList: /^(?:constructor_body|switch_block_statement_group)$/,
		container: /^(?:record_declaration|enum_constant)$/,
		call: /^(?:method_invocation|object_creation_expression)$/,
		inert: /^(?:marker_)?annotation$/
	},
	mark: (path) => `new java.io.File(${JSON.stringify(path)}).mkdir();`,
	keywords: {
		test: "void",
		group: "class"
	},
	namesUsedBy: ({ parent }) => parent?.type === "scoped_identifier" ? [] : void 0
};
const parseJava = parserOf(JAVA_SYNTAX);
// src/ecosystems/java/adapt/loosen.ts
function withFewerDemands$1(file, error) {
	const { root, text } = file;
	return applyInOrder(text, [.../unreported exception/.test(error) ? descendantsOf(root, "method_declaration").flatMap(declareThrows) : [], .../try-with-resources/.test(error) ? descendantsOf(root, "try_with_resources_statement").flatMap(leaveOpen) : []]);
}
function declareThrows(method) {
	const body = fieldOf(method, "body");
	const parts = partsOf$1(method);
	const isTopLevel = method.parent?.parent?.parent?.type === "program";
	const overrides = parts.some(({ type, text }) => type === "modifiers" && text.includes("@Override"));
	const declared = parts.find(({ type }) => type === "throws");
	if (!body || !isTopLevel || overrides || /\b(?:Exception|Throwable)\b/.test(declared?.text ?? "")) return [];
	const at = declared?.end ?? body.start;
	return [{
		start: at,
		end: at,
		text: declared ? ", Exception" : " throws Exception "
	}];
}
function leaveOpen(statement) {
	const [resources, body] = [fieldOf(statement, "resources"), fieldOf(statement, "body")];
	if (!resources || !body) return [];
	const isBare = partsOf$1(statement).at(-1) === body;
	return [
		{
			start: resources.start,
			end: resources.start + 1,
			text: "{"
		},
		{
			start: resources.end - 1,
			end: resources.end,
			text: ";"
		},
		{
			start: body.end,
			end: body.end,
			text: isBare ? "} finally {}" : "}"
		}
	];
}
// src/ecosystems/java/adapt/slice.ts
const TEST_ANNOTATION = /^(?:\w*Test|TestFactory|TestTemplate|Theory)$/;
const INERT_ANNOTATION = /^(?:SuppressWarnings|Deprecated|SafeVarargs|Nullable)$/;
const CALLED_BY_NAME = /^(?:setUp|tearDown|suite|runTest|runBare|valueOf|fromString)$/;
const ASSERTION$1 = /^(?:\w+\.)*(?:assert|verify|check|expect|test)\w*\s*\(|^assert\b/;
const JAVA_TESTS = {
	parse: parseJava,
	testsIn: ({ root }, selected) => descendantsOf(root, "method_declaration").filter((node) => selected.some(({ selector }) => selector.includes(nameOf$2(node)))).map((node) => [nameOf$2(node), node]),
	assertionKinds: () => [({ type, text }) => /^(?:expression|assert)_statement$/.test(type) && ASSERTION$1.test(text)],
	filler: () => ";",
	aroundTextWithoutSpace: ["String.valueOf((Object) (", ")).replaceAll(\"\\\\s\", \"\")"],
	withFewerDemands: withFewerDemands$1,
	overrides: { [olderAssertions.id]: {
		id: "new assertions",
		helpsWith: ["test-build", "fail-differently"]
	} }
};
function sliceClasses(files, testFiles, methods) {
	const classes = files.flatMap(({ root }) => root.children.filter(({ type }) => type === "class_declaration"));
	const testClasses = new Set(classes.filter((one) => holdsTests$1(one) || baseNameOf(one) === "TestCase" || testFiles.some((path) => path.endsWith(`/${nameOf$2(one)}.java`))));
	for (const one of testClasses) for (const base of classes.filter((other) => nameOf$2(other) === baseNameOf(one))) testClasses.add(base);
	const hasForeignCallers = (one) => fieldOf(one, "interfaces") !== void 0 || ![
		void 0,
		"TestCase",
		"Assert",
		...classes.map(nameOf$2)
	].includes(baseNameOf(one));
	const declarations = ({ root }) => root.children.flatMap((node) => {
		if (node.type === "import_declaration") return importOf(node);
		if (node.type !== "class_declaration") return [];
		return testClasses.has(node) ? testMembersOf(node, hasForeignCallers(node)) : helperMembersOf(node);
	});
	return sliceFiles(files, {
		declarations,
		mentions
	}, ({ node }) => node.type === "method_declaration" && methods.includes(nameOf$2(node)));
}
function importOf(node) {
	const name = /([\w$]+)\s*;$/.exec(node.text)?.[1];
	return name === void 0 ? [] : [{
		node,
		names: [name],
		isFileLocal: true
	}];
}
function testMembersOf(holder, hasForeignCallers) {
	return partsOf$1(fieldOf(holder, "body")).flatMap((node) => {
		const isHook = annotationsOf(node).some((name) => !INERT_ANNOTATION.test(name));
		if (node.type === "field_declaration") return [{
			node,
			names: node.children.filter(({ field }) => field === "declarator").map(nameOf$2),
			isImplicit: isHook
		}];
		const names = [nameOf$2(node)];
		if (node.type === "method_declaration") {
			const mayOverride = hasForeignCallers && !hasModifier(node, "private") && !hasModifier(node, "static");
			return [{
				node,
				names,
				isImplicit: !isTest(node) && (isHook || mayOverride || CALLED_BY_NAME.test(nameOf$2(node)))
			}];
		}
		if (node.type === "constructor_declaration" || !node.type.endsWith("_declaration")) return [];
		return [{
			node,
			names
		}, ...holdsTests$1(node) ? testMembersOf(node, true) : []];
	});
}
function helperMembersOf(holder) {
	return partsOf$1(fieldOf(holder, "body")).filter((node) => node.type === "method_declaration" && hasModifier(node, "static")).filter((node) => annotationsOf(node).every((name) => INERT_ANNOTATION.test(name))).map((node) => ({
		node,
		names: [nameOf$2(node)],
		isImplicit: CALLED_BY_NAME.test(nameOf$2(node))
	}));
}
function mentions(node) {
	return node.type === "string_literal" && ancestorsOf(node).some(({ type }) => type === "annotation") ? node.text.match(/[\w$]+/g) ?? [] : mentionedIdentifier(node);
}
function holdsTests$1(type) {
	return partsOf$1(fieldOf(type, "body")).some((node) => node.type === "class_declaration" ? holdsTests$1(node) : isTest(node));
}
function isTest(node) {
	if (node.type !== "method_declaration") return false;
	return nameOf$2(node).startsWith("test") && fieldOf(node, "type")?.text === "void" && partsOf$1(fieldOf(node, "parameters")).length === 0 || annotationsOf(node).some((name) => TEST_ANNOTATION.test(name) && !/^(?:Before|After)/.test(name));
}
function nameOf$2(node) {
	return fieldOf(node, "name")?.text ?? "";
}
function baseNameOf(type) {
	return /(\w+)\s*(?:<|$)/.exec(fieldOf(type, "superclass")?.text ?? "")?.[1];
}
function modifiersOf(node) {
	return node.children.find(({ type }) => type === "modifiers")?.children ?? [];
}
function hasModifier(node, modifier) {
	return modifiersOf(node).some(({ type }) => type === modifier);
}
function annotationsOf(node) {
	return modifiersOf(node).filter(({ type }) => type.endsWith("annotation")).map((annotation) => nameOf$2(annotation).replace(/.*\./, ""));
}
// src/ecosystems/java/classes.ts
const SOURCE_FILE = /(?:^|\/)[\p{L}\p{N}_$]+\.java$/u;
const NOT_COMPILED = /(?:^|\/)(?:resources|java-templates|target|node_modules)(?:\/|$)/;
const DECLARES_TESTS$2 = /@(?:[\w.]+\.)?(?:\w*Test|TestFactory|TestTemplate|Theory)\b|\bnet\.jqwik\.[\s\S]*@(?:Property|Example)\b|\bvoid\s+test\w*\s*\(\s*\)/;
const TEST_CLASS_NAME = /^Test|(?:Tests?|TestCase|IT)$/;
const COMMENT_OR_STRING = /"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/.*|\/\*[\s\S]*?\*\//g;
function indexClasses(tree, testFile, isTestSide) {
	const roots = new Map();
	const found = tree.paths.flatMap((path) => {
		if (!SOURCE_FILE.test(path)) return [];
		const folder = posix.dirname(path);
		const root = roots.get(folder) ?? rootOf(folder, packageIn(tree.read(path) ?? ""));
		roots.set(folder, root);
		if (root === void 0 || NOT_COMPILED.test(root)) return [];
		return [{
			name: (root === "." ? path : path.slice(root.length + 1)).slice(0, -5).replaceAll("/", "."),
			path,
			root,
			isTest: isTestSide(path)
		}];
	});
	const ranks = new Map([...new Set(roots.values())].map((root = "") => [root, rankOf(root, testFile)]));
	const all = found.toSorted((a, b) => (ranks.get(b.root) ?? 0) - (ranks.get(a.root) ?? 0));
	return {
		all,
		byName: new Map(all.toReversed().map((one) => [one.name, one]))
	};
}
function isTestClass(path, text) {
	const name = posix.basename(path, ".java");
	const code = codeOf(text);
	const [, modifiers = "abstract", , rest = ""] = [...code.matchAll(/((?:\w+\s+)*)class\s+(\w+)([^{]*)/g)].find((match) => match[2] === name) ?? [];
	const inheritsTests = TEST_CLASS_NAME.test(name) && /\bextends\s+(?!TestCase\b)/.test(rest);
	return !modifiers.includes("abstract") && (DECLARES_TESTS$2.test(code) || inheritsTests);
}
function packageOf(className) {
	return className.slice(0, Math.max(0, className.lastIndexOf(".")));
}
function simpleNameOf(className) {
	return className.slice(className.lastIndexOf(".") + 1);
}
function qualify(packageName, simpleName) {
	return packageName === "" ? simpleName : `${packageName}.${simpleName}`;
}
function classNameOf(path, text) {
	return qualify(packageIn(text), posix.basename(path, ".java"));
}
function packageIn(text) {
	return /(?:^|\*\/)[ \t]*package\s+([\p{L}\p{N}_.]+)\s*;/mu.exec(text)?.[1] ?? "";
}
function codeOf(text) {
	return text.replace(COMMENT_OR_STRING, " ");
}
function classesNamedIn(text, index) {
	const code = codeOf(text);
	const chains = [...new Set(code.match(/[\p{L}_$][\p{L}\p{N}_$]*(?:\.[\p{L}_$][\p{L}\p{N}_$]*)*/gu))];
	const imported = new Set([...code.matchAll(/\bimport\s+[\w.]+\.(\w+)\s*;/g)].map(([, name]) => name));
	const wildcards = [...code.matchAll(/\bimport\s+([\w.]+)\.\*/g)].map(([, name = ""]) => name);
	const packages = [packageIn(text), ...wildcards];
	const named = chains.flatMap((chain) => {
		const parts = chain.split(".");
		const [first = ""] = parts;
		return [...imported.has(first) ? [] : packages.map((name) => qualify(name, first)), ...parts.slice(1).map((_, length) => parts.slice(0, length + 2).join("."))].flatMap((name) => index.byName.get(name) ?? []).slice(0, 1);
	});
	return [...new Set(named)];
}
function rootOf(folder, packageName) {
	const tail = packageName.replaceAll(".", "/");
	if (tail === "") return folder;
	if (folder === tail) return ".";
	return folder.endsWith(`/${tail}`) ? folder.slice(0, -tail.length - 1) : void 0;
}
function rankOf(root, testFile) {
	const folders = root.split("/");
	const differsAt = folders.findIndex((name, depth) => name !== testFile.split("/")[depth]);
	const shared = differsAt < 0 ? folders.length : differsAt;
	return shared * 100 + (root.endsWith("src/main/java") ? 50 : 0) - (folders.length - shared);
}
// src/model/toolchain.ts
function versionOf(text) {
	const [major = 0, minor = 0, patch = 0] = text.split(/[._]/).map(Number);
	return [
		major,
		minor,
		patch
	];
}
function fromCondaForge(spec, folder) {
	const args = [
		"create",
		"--yes",
		"--quiet",
		"--prefix",
		`${folder}/env`,
		"--override-channels",
		"-c",
		"conda-forge",
		spec
	];
	return [
		"micromamba",
		"mamba",
		"conda"
	].map((program) => [program, ...args]);
}
// src/ecosystems/java/install/find-jdks.ts
function findJdks(host) {
	const { JAVA_HOME, HOME = "", SDKMAN_DIR = join(HOME, ".sdkman") } = host.variables;
	const onPath = host.realPaths(host.path.map((folder) => join(folder, "javac")));
	const holders = [
		"/usr/lib/jvm",
		"/Library/Java/JavaVirtualMachines",
		join(SDKMAN_DIR, "candidates/java")
	];
	const inner = [
		JAVA_HOME,
		...onPath.map((javac) => dirname(dirname(javac))),
		...Object.entries(host.variables).map(([name, folder]) => name.startsWith("JAVA_HOME_") && folder),
		...host.installFolders(/^Java_/),
		...holders.flatMap(host.children)
	].filter((folder) => Boolean(folder)).flatMap((folder) => [
		".",
		"Contents/Home",
		"lib/jvm"
	].map((at) => join(folder, at)));
	return Promise.all(host.realPaths(inner).map((folder) => jdkAt(folder, host)));
}
async function jdkAt(home, host) {
	const has = (path) => host.exists(join(home, path));
	if (!has("bin/javac") || !has("bin/java") || !(has("release") || has("lib/tools.jar"))) return void 0;
	const text = has("release") ? host.read(join(home, "release")) : (await host.ask(join(home, "bin/javac"), ["-version"])).log;
	const stated = /^(?:JAVA_VERSION="?|javac )(?:1\.)?(\d[\d._]*)/m.exec(text);
	return stated?.[1] ? {
		version: versionOf(stated[1]),
		home,
		program: join(home, "bin/java")
	} : void 0;
}
// src/ecosystems/java/install/jdk.ts
const LEVELS = [
	/<(?:maven\.compiler?\.)?(?:release|source)>\s*(?:1\.)?(\d+)\s*</,
	/<(?:java|jdk|javac\.src)\.version>\s*(?:1\.)?(\d+)\s*</,
	/(?:sourceCompatibility|options\.release|JavaLanguageVersion\.of|jvmToolchain)(?:\.set)?\W+(?:JavaVersion\.VERSION_)?(?:1[._])?(\d+)/,
	/(?:\bsource\s*=\s*|javac\.source"\s+value\s*=\s*)["']?(?:1\.)?(\d+)/
];
const RELEASES = [
	["2014-03", 7],
	["2018-09", 8],
	["2021-09", 11],
	["2023-09", 17]
];
const FOR_NEWER_JDKS = /<multiReleaseOutput>|META-INF\/versions|<include>[^<]*module-info/;
const OLDEST_JDK = 8;
const LOWEST_USUAL_LEVEL = 6;
const QUICK_JVM = [
	"-XX:+IgnoreUnrecognizedVMOptions",
	"-XX:TieredStopAtLevel=1",
	"-XX:-UsePerfData",
	"-Xshare:auto"
];
function declaredLevel(buildText) {
	const usual = buildText.replace(/<execution>[\s\S]*?<\/execution>/g, (step) => FOR_NEWER_JDKS.test(step) ? "" : step);
	const found = LEVELS.map((pattern) => pattern.exec(usual)?.[1]).find(Boolean);
	return found === void 0 ? void 0 : Number(found);
}
function declaredTestLevel(buildText) {
	const found = /<(?:maven\.compiler\.)?test(?:Release|Source)>\s*(?:1\.)?(\d+)\s*</.exec(buildText)?.[1];
	return found === void 0 ? void 0 : Number(found);
}
function levelOfTheTime(date) {
	return RELEASES.find(([before]) => date < before)?.[1];
}
function isUsable({ version: [major] }) {
	return major >= OLDEST_JDK;
}
function lowestLevelOf({ version: [major] }) {
	if (major >= 20) return 8;
	if (major >= 12) return 7;
	return major >= 9 ? 6 : 3;
}
function oldestJdkFor(level, jdks) {
	const oldestFirst = jdks.toSorted((a, b) => a.version[0] - b.version[0]);
	return oldestFirst.find(({ version }) => version[0] >= (level ?? 0)) ?? oldestFirst.at(-1);
}
function preferredJdk(level, jdks) {
	const [usual] = jdks;
	return level === void 0 || level >= OLDEST_JDK && level <= (usual?.version[0] ?? 0) ? usual : oldestJdkFor(level, jdks);
}
function sourceLevels(jdk, own, atFix) {
	const [major] = jdk.version;
	const first = Math.max(own ?? 0, atFix ?? major, LOWEST_USUAL_LEVEL);
	const levels = [first, own ?? first].map((level) => Math.min(major, Math.max(level, lowestLevelOf(jdk))));
	return [...new Set(levels)].map(levelName);
}
function levelName(level) {
	return level <= 8 ? `1.${level}` : String(level);
}
function adviceFor(jdk, level) {
	const [major] = jdk.version;
	if (level === void 0 || major === Math.max(level, OLDEST_JDK)) return void 0;
	return `This is Java ${level} code, compiled with JDK ${major}. Installing JDK ${Math.max(level, OLDEST_JDK)} may help.`;
}
function programOf(jdk, name) {
	return posix.join(jdk.home, "bin", name);
}
// src/ecosystems/java/install/jdk-source.ts
const LONG_TERM_RELEASES = [
	8,
	11,
	17,
	21,
	25
];
const JDK_SOURCE = {
	finder: findJdks,
	releaseOf: ({ version }) => version[0],
	nameOf: (major) => `JDK ${major}`,
	files: [
		"pom.xml",
		"build.gradle",
		"build.gradle.kts",
		"build.xml"
	],
	required(text) {
		const level = declaredLevel(text);
		return level && jdkFor(level);
	},
	setupInput: {
		name: "java-version",
		release: /^(?:1\.)?(\d+)/
	},
	ofItsDay: (text, date) => jdkFor(declaredLevel(text) ?? levelOfTheTime(date) ?? Number.POSITIVE_INFINITY),
	tolerance: 0,
	downloads: (major, folder) => fromCondaForge(`openjdk=${major}`, folder)
};
function jdkFor(level) {
	return LONG_TERM_RELEASES.find((major) => major >= level) ?? level;
}
// src/ecosystems/java/adapt/test-sources.ts
const rememberedSlices = new WeakMap();
async function testSourcesOf({ files, index, read, methods }) {
	const whole = new Map();
	let sources = whole;
	for (let wanted = files; wanted.length > 0;) {
		for (const path of wanted) whole.set(path, await read(path) ?? "");
		sources = methods ? await sliced(whole, files, methods) : whole;
		const named = [...sources.values()].flatMap((text) => classesNamedIn(text, index));
		wanted = [...new Set(named.filter(({ isTest, path }) => isTest && !whole.has(path)).map(({ path }) => path))];
	}
	return sources;
}
function inheritanceChainOf(path, tree, index) {
	const paths = new Set([path]);
	for (const next of paths) {
		const text = tree.read(next) ?? "";
		const base = /\bclass\s+\w+[^{]*?\bextends\s+([\w.]+)[^{>]*(?:>[^{]*)?\{/.exec(codeOf(text))?.[1] ?? "";
		const found = classesNamedIn(text, index).find(({ name }) => simpleNameOf(name) === simpleNameOf(base));
		if (found) paths.add(found.path);
	}
	return [...paths].map((one) => tree.read(one) ?? "");
}
async function sliced(whole, files, methods) {
	const parsed = await Promise.all([...whole].map(([path, text]) => parseJava(path, text)));
	const key = createHash("sha256").update(JSON.stringify([
		[...whole],
		files,
		methods
	])).digest("hex");
	const [testFile] = parsed;
	const known = getOrCompute(rememberedSlices, testFile, () => new Map());
	const slices = getOrCompute(known, key, () => sliceClasses(parsed, files, methods));
	const isDamaged = (text) => /"[^"\n]*\uFFFD[^"\n]*"|'\uFFFD'/.test(text);
	return new Map([...slices].map(([path, text]) => [path, isDamaged(text) ? whole.get(path) ?? text : text]));
}
// src/ecosystems/java/manifest/dependencies.ts
const NOTHING_DECLARED = {
	modules: [],
	artifacts: [],
	dependencies: [],
	managed: [],
	repositories: [],
	properties: {},
	resources: [],
	text: ""
};
const DEEPEST_PROPERTY = 6;
function interpolate(text, properties) {
	let result = text;
	for (let depth = 0; depth < DEEPEST_PROPERTY && result.includes("${"); depth++) result = result.replace(/\$\{([\w.-]+)\}/g, (whole, name) => Object.hasOwn(properties, name) ? properties[name] : whole);
	return result;
}
function propertiesIn(text) {
	const lines = [...text.matchAll(/^[ \t]*([\w.-]+)[ \t]*=[ \t]*(.*?)\s*$/gm)];
	return Object.fromEntries(lines.map(([, name = "", value = ""]) => [name, value]));
}
function isSameArtifact(a, b) {
	return a.groupId === b.groupId && a.artifactId === b.artifactId;
}
function distinctRepositories(repositories) {
	return repositories.filter((one, index) => repositories.findIndex(({ id }) => id === one.id) === index);
}
function distinct(dependencies) {
	const keyOf = ({ groupId, artifactId, type, classifier }) => [
		groupId,
		artifactId,
		type ?? "jar",
		classifier
	].join(":");
	const keys = dependencies.map(keyOf);
	return dependencies.filter((one, index) => keys.indexOf(keyOf(one)) === index);
}
// src/ecosystems/java/install/start.ts
const SCRIPT$1 = shimPath("java", "start-java.sh");
function javaCommand(jdk, use, args, cwd) {
	const env = { FIRSTFAIL_JVM_OPTIONS: QUICK_JVM.join(" ") };
	return {
		program: "sh",
		args: [
			SCRIPT$1,
			use,
			jdk.program,
			...args
		],
		cwd,
		env
	};
}
function buildToolCommand({ tools, args, cwd, env, jvmOptions = [] }) {
	const [first = "", second = ""] = tools;
	return {
		program: "sh",
		args: [
			SCRIPT$1,
			"build",
			...args
		],
		cwd,
		env: {
			...env,
			FIRSTFAIL_TOOL: first,
			FIRSTFAIL_SECOND_TOOL: second,
			FIRSTFAIL_JVM_OPTIONS: [...QUICK_JVM, ...jvmOptions].join(" ")
		}
	};
}
// src/ecosystems/java/install/resolve.ts
const CLASS_PATH_FILE = "classpath.txt";
const LIST_CLASS_PATH = "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:build-classpath";
const FRAMEWORK_GROUPS = [
	"junit",
	"org.junit.jupiter",
	"org.junit.platform",
	"org.junit.vintage",
	"org.testng"
];
const SNAPSHOT = /-SNAPSHOT$/;
const UNPUBLISHED = /^SNAPSHOT$|-dev$/;
const USABLE_URL = /^(?:https:|http:\/\/(?:localhost|127\.0\.0\.1)[:/]|\$\{env\.)/;
const builder = new json2xml_default({ format: true });
function productionLibraries(declared, standIn) {
	const dependencies = declared.dependencies.filter(({ scope, groupId }) => scope !== "test" && !FRAMEWORK_GROUPS.includes(groupId));
	if (dependencies.length === 0) return void 0;
	const versioned = dependencies.filter(({ version }) => version && !version.includes("${"));
	const requests = [{
		...declared,
		dependencies
	}, ...versioned.length > 0 ? [{
		...declared,
		dependencies: versioned,
		parent: void 0
	}] : []];
	return librariesOf((versioned.length === dependencies.length ? requests.slice(1) : requests).flatMap((request) => pomsFor(request, standIn)), [`-DexcludeGroupIds=${FRAMEWORK_GROUPS.join(",")}`]);
}
function testLibraries(declared, framework, testCode) {
	const group = framework.fallback[0]?.groupId;
	const isDeclared = declared.dependencies.some(({ groupId }) => groupId === group);
	const dependencies = distinct([...declared.dependencies, ...framework.missingFrom(declared.dependencies)]);
	const isImported = ({ groupId, scope }) => scope !== "test" || groupId === group || testCode.includes(groupId.split(".").slice(0, 2).join("."));
	const fallback = isDeclared ? [] : framework.fallback;
	const managed = fallback.map((one) => ({
		...one,
		version: void 0
	}));
	return librariesOf([...[
		...declared.parent !== void 0 || declared.managed.length > 0 ? [[...dependencies, ...managed]] : [],
		[...dependencies, ...fallback],
		[...dependencies.filter(isImported), ...fallback],
		[...dependencies.filter(({ version }) => version), ...framework.fallback]
	].flatMap((list) => pomsFor({
		...declared,
		dependencies: distinct(list)
	}, "next")), ...pomsFor({ dependencies: framework.fallback }, "next")]);
}
function librariesNamed(dependencies) {
	return librariesOf(pomsFor({ dependencies }, "next"));
}
function hasSnapshotVersions({ dependencies, parent }) {
	return [...dependencies, parent].some((one) => [SNAPSHOT, UNPUBLISHED].some((pattern) => pattern.test(one?.version ?? "")));
}
function releasesFor(version, standIn) {
	if (UNPUBLISHED.test(version)) return [...new Set([
		version,
		version.replace(UNPUBLISHED, ""),
		"RELEASE"
	])].filter(Boolean);
	if (!SNAPSHOT.test(version)) return [version];
	const plain = /^\d+(?:\.\d+)*/.exec(version)?.[0] ?? version;
	const numbers = plain.split(".").map(Number);
	const last = numbers.findLastIndex((number) => number > 0);
	const previous = numbers.map((number, index) => index === last ? number - 1 : number).join(".");
	const ordered = standIn === "next" ? [
		version.replace(SNAPSHOT, ""),
		plain,
		previous
	] : [previous, plain];
	return [...new Set(ordered)];
}
function pomsFor({ dependencies, managed = [], parent, properties = {}, repositories = [] }, standIn) {
	const overrides = Object.entries(parent ? properties : {}).filter(([name]) => /version/i.test(name) && !/^(?:project|pom)\./.test(name));
	const usable = repositories.filter(({ url }) => USABLE_URL.test(url) && !/snapshot|\$(?!\{env\.)/i.test(url));
	return [usable, usable.map((one) => one.id === "central" ? {
		...one,
		id: "declared-central"
	} : one)].flatMap((repository) => [
		0,
		1,
		2
	].map((choice) => ({
		repository,
		choice
	}))).map(({ repository, choice }) => {
		const release = (version) => {
			const releases = releasesFor(version, standIn);
			return releases[choice] ?? releases.at(-1);
		};
		const released = (one) => ({
			...one,
			version: one.version && release(one.version)
		});
		const project = {
			modelVersion: "4.0.0",
			parent: parent && {
				...released(parent),
				relativePath: ""
			},
			groupId: "firstfail",
			artifactId: "libraries",
			version: "0",
			packaging: "pom",
			properties: Object.fromEntries(overrides.map(([name, value]) => [name, release(interpolate(value, properties))])),
			dependencyManagement: { dependencies: { dependency: managed.map(released) } },
			dependencies: { dependency: dependencies.map(released) },
			repositories: { repository }
		};
		return builder.build({ project });
	});
}
function librariesOf(candidates, options = []) {
	const poms = [...new Set(candidates)];
	const goal = [
		LIST_CLASS_PATH,
		`-Dmdep.outputFile=${CLASS_PATH_FILE}`,
		...options
	];
	const attempts = poms.map((_, index) => buildToolCommand({
		tools: ["mvn"],
		args: [
			"-B",
			"-q",
			"-f",
			`pom-${index}.xml`,
			...goal
		],
		cwd: "."
	}));
	return {
		key: JSON.stringify([
			"java libraries",
			poms,
			options
		]),
		files: Object.fromEntries(poms.map((pom, index) => [`pom-${index}.xml`, pom])),
		attempts,
		outputs: [CLASS_PATH_FILE],
		pathList: CLASS_PATH_FILE,
		bin: "bin"
	};
}
// src/ecosystems/reports/xml.ts
function xmlParser(options = {}) {
	return new XMLParser({
		ignoreAttributes: false,
		attributeNamePrefix: "@",
		parseTagValue: false,
		alwaysCreateTextNode: true,
		isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
		...options
	});
}
function elementsAt(element, ...path) {
	return path.reduce((found, name) => found.flatMap((one) => Array.isArray(one[name]) ? one[name] : []), element ? [element] : []);
}
function textAt$1(element, ...path) {
	const text = elementsAt(element, ...path)[0]?.["#text"];
	return typeof text === "string" && text !== "" ? text : void 0;
}
function attributeOf(element, name) {
	const value = element?.[`@${name}`];
	return typeof value === "string" ? value : void 0;
}
// src/ecosystems/java/manifest/xml.ts
const parser$1 = xmlParser();
function projectIn(xml) {
	return parsedProject(xml ?? "");
}
const parsedProject = remembering(200, (xml) => {
	const withoutDoctype = xml.replace(/<!DOCTYPE[^>[]*(?:\[[\s\S]*?\])?\s*>/, "");
	return elementsAt(orUndefined(() => parser$1.parse(withoutDoctype)), "project")[0] ?? {};
});
function propertiesOf$1(lists) {
	const entries = lists.flatMap((list) => [...Object.keys(list).flatMap((name) => /^[#@]|^property$/.test(name) ? [] : [[name, textAt$1(list, name) ?? ""]]), ...elementsAt(list, "property").map((one) => [textAt$1(one, "name") ?? "property", textAt$1(one, "value") ?? textAt$1(list, "property") ?? ""])]);
	return Object.fromEntries(entries);
}
function withoutXmlComments(xml) {
	return xml.replace(/<!--[\s\S]*?-->/g, "");
}
// src/ecosystems/java/manifest/ant.ts
function readAnt(tree, [folder = "."]) {
	const read = (name) => withoutXmlComments(tree.read(posix.join(folder, name)) ?? "");
	const properties = propertiesOf(tree, folder);
	const fromIvy = [...interpolate(read("ivy.xml"), properties).matchAll(/<dependency\s[^>]*>/g)].map(([tag]) => {
		const value = (name) => new RegExp(`\\b${name}\\s*=\\s*["']([^"']*)`).exec(tag)?.[1] ?? "";
		const scope = value("conf").startsWith("test") ? "test" : void 0;
		return {
			groupId: value("org"),
			artifactId: value("name"),
			version: value("rev"),
			scope
		};
	});
	const fromMaven1 = elementsAt(projectIn(read("project.xml")), "dependencies", "dependency").filter((one) => textAt$1(one, "type") !== "plugin").map((one) => ({
		groupId: textAt$1(one, "groupId") ?? textAt$1(one, "id") ?? "",
		artifactId: textAt$1(one, "artifactId") ?? textAt$1(one, "id") ?? "",
		version: textAt$1(one, "version")
	}));
	return {
		...NOTHING_DECLARED,
		modules: [folder],
		dependencies: [...fromIvy, ...fromMaven1],
		text: interpolate(`${read("build.xml")}\n${read("project.properties")}`, properties)
	};
}
function antBuildOf(tree, folder) {
	const properties = propertiesOf(tree, folder);
	const pathIn = (task, name) => {
		const value = interpolate(attributeOf(task, name) ?? "$", properties);
		const path = posix.join(folder, value).replace(/\/$/, "");
		return value.includes("$") || value.startsWith("/") || path.startsWith("..") ? [] : [path];
	};
	const targets = elementsAt(projectIn(tree.read(posix.join(folder, "build.xml"))), "target");
	const nameOf = (target) => attributeOf(target, "name") ?? "";
	const before = (target) => {
		const names = (attributeOf(target, "depends") ?? "").split(",").map((name) => name.trim());
		return targets.filter((other) => names.includes(nameOf(other)));
	};
	const withAllBefore = (starts) => {
		const found = new Set(starts);
		for (const target of found) for (const other of before(target)) found.add(other);
		return [...found];
	};
	const tasksIn = (list, name) => list.flatMap((target) => elementsAt(target, name));
	const compile = targets.find((target) => nameOf(target) === "compile") ?? targets.find((target) => tasksIn([target], "javac").length > 0 && !/test/i.test(nameOf(target)));
	const steps = withAllBefore(compile ? [compile] : []);
	const classFolders = tasksIn(steps, "javac").flatMap((task) => pathIn(task, "destdir"));
	const foldersBuiltBy = (list) => tasksIn(withAllBefore(list), "ant").flatMap((task) => pathIn(task, "dir")).filter((path) => path !== folder);
	const subTargets = (compile ? before(compile) : []).filter((target) => foldersBuiltBy([target]).length > 0);
	const copies = tasksIn(steps, "copy").flatMap((task) => pathIn(task, "file").flatMap((from) => {
		const [to = ""] = [...pathIn(task, "tofile"), ...pathIn(task, "todir").map((dir) => `${dir}/${posix.basename(from)}`)];
		const classes = classFolders.find((one) => to.startsWith(`${one}/`));
		return classes && tree.has(from) ? [[to.slice(classes.length + 1), from]] : [];
	}));
	return {
		target: compile && nameOf(compile),
		classFolders: [...new Set(classFolders)],
		subBuilds: {
			targets: subTargets.map(nameOf),
			folders: foldersBuiltBy(subTargets),
			text: interpolate(JSON.stringify(withAllBefore(subTargets)), properties)
		},
		copies: Object.fromEntries(copies)
	};
}
function propertiesOf(tree, folder) {
	const project = projectIn(tree.read(posix.join(folder, "build.xml")));
	const entries = [...elementsAt(project, "property"), ...elementsAt(project, "target", "property")].flatMap((task) => {
		const file = attributeOf(task, "file")?.replace(/^\$\{basedir\}/, ".");
		if (file) return Object.entries(propertiesIn(tree.read(posix.join(folder, file)) ?? ""));
		return [[attributeOf(task, "name") ?? "", attributeOf(task, "value") ?? attributeOf(task, "location") ?? ""]];
	});
	return {
		...Object.fromEntries(entries.toReversed()),
		basedir: "."
	};
}
// src/ecosystems/java/manifest/gradle.ts
const GRADLE_FILES = ["build.gradle", "build.gradle.kts"];
const STATEMENT = /(?:^|[{;])[ \t]*(test\w*?)?(?:[iI]mplementation|[aA]pi|[cC]ompile(?:Only(?:Api)?)?|[rR]untime(?:Only)?|provided\w*|optional)\b[ \t(]+((?:,\s*|[^\n;])+)/gm;
const COORDINATES = /["']([\w.-]+):([\w.-]+)(?::([^:"'@]+))?(?::([\w-]+))?(?:@\w+)?["']/g;
const OTHER_MODULE = /\bproject\([^"')]*["'](?:[\w-]*:)*([\w.-]+)["']|\bprojects(?:\.(\w+))+/g;
const CONVENTION_PLUGIN = /\/src\/main\/(?:groovy|kotlin)\/(?:.*\/)?([\w.-]+)\.gradle(?:\.kts)?$/;
const SPRING_BOOT = /\bid\W+org\.springframework\.boot\W+version\W+(\d[\w.-]*)/;
const ASSIGNMENT = /\b(\w+)["']?\]?\s*[=:]\s*["']([^"'\n]+)["']/g;
function readGradle(tree, folders) {
	const all = tree.paths.filter((path) => GRADLE_FILES.includes(posix.basename(path)));
	const modules = new Set(folders);
	const scripts = new Set();
	for (const folder of modules) {
		for (const path of all.filter((one) => [folder, "."].includes(posix.dirname(one)))) scripts.add(path);
		const own = all.filter((path) => posix.dirname(path) === folder).map((path) => tree.read(path));
		for (const [, path, accessor] of own.join("\n").matchAll(OTHER_MODULE)) {
			const script = all.find((one) => plain(posix.basename(posix.dirname(one))) === plain(path ?? accessor ?? ""));
			if (script) modules.add(posix.dirname(script));
		}
	}
	const textOf = (paths) => [...paths].map((path) => (tree.read(path) ?? "").replace(/(?:^|\s)\/\/.*/g, "")).join("\n");
	const conventions = tree.paths.filter((path) => CONVENTION_PLUGIN.test(path));
	for (const script of scripts) {
		const words = new Set(textOf([script]).match(/[\w.-]+/g));
		for (const path of conventions) if (words.has(CONVENTION_PLUGIN.exec(path)?.[1] ?? "")) scripts.add(path);
	}
	const applied = [...textOf(scripts).matchAll(/apply\W+from\W+(?:\$\{?\w+\}?\/|rootProject\.file\(["'])?([\w./-]+)/g)];
	const raw = textOf([...scripts, ...applied.map(([, path = ""]) => posix.normalize(path))]);
	const properties = {
		...Object.fromEntries([...raw.matchAll(ASSIGNMENT)].map(([, name = "", value = ""]) => [name, value])),
		...propertiesIn(tree.read("gradle.properties") ?? "")
	};
	const text = interpolate(raw.replace(/\$\{(?:\w+\.)*(\w+)\}|\$(?:\w+\.)*(\w+)/g, "$${$1$2}"), properties);
	const catalog = orUndefined(() => catalogOf(tree.read("gradle/libs.versions.toml"))) ?? new Map();
	const usable = [...text.matchAll(STATEMENT)].flatMap(([, test, rest = ""]) => dependenciesIn(rest, catalog).map((one) => {
		if (/\b(?:enforcedP|p)latform\s*\(/.test(rest)) return {
			...one,
			type: "pom",
			scope: "import"
		};
		return test ? {
			...one,
			scope: "test"
		} : one;
	})).filter(({ version }) => !version?.includes("$"));
	return {
		...NOTHING_DECLARED,
		modules: [...modules],
		dependencies: distinct([void 0, "test"].flatMap((scope) => usable.filter((one) => one.scope === scope))),
		managed: distinct([...usable.filter(({ scope }) => scope === "import"), ...impliedPlatforms(text, usable)]),
		repositories: [...text.matchAll(/\bmaven\s*[({][^}]*?["'](https:[^"']+)/g)].filter(({ index }) => !/\bpublishing\s*\{(?:(?!\n\})[\s\S])*$/.test(text.slice(0, index))).map(([, url = ""], index) => ({
			id: `declared-${index}`,
			url
		})),
		properties: { "project.version": properties.version ?? "0" },
		text
	};
}
function plain(name) {
	return name.replace(/[-_]/g, "").toLowerCase();
}
function impliedPlatforms(text, dependencies) {
	const jupiter = dependencies.find(({ groupId, version }) => groupId === "org.junit.jupiter" && version)?.version;
	return [{
		groupId: "org.junit",
		artifactId: "junit-bom",
		version: /^5\.[01]\./.test(jupiter ?? "") ? void 0 : jupiter
	}, {
		groupId: "org.springframework.boot",
		artifactId: "spring-boot-dependencies",
		version: SPRING_BOOT.exec(text)?.[1]
	}].filter(({ version }) => version).map((one) => ({
		...one,
		type: "pom",
		scope: "import"
	}));
}
function dependenciesIn(statement, catalog) {
	const named = (key) => new RegExp(`\\b${key}\\s*[:=]\\s*["']([^"']+)`).exec(statement)?.[1];
	const aliases = [...statement.matchAll(/\blibs\.([\w.]+)/g)].flatMap(([, alias = ""]) => catalog.get(alias) ?? []);
	const spelled = named("name") ? [[
		named("group"),
		named("name"),
		named("version")
	].filter(Boolean).join(":")] : [];
	return [...[statement, ...[...aliases, ...spelled].map((one) => `'${one}'`)].join(" ").matchAll(COORDINATES)].map(([, groupId = "", artifactId = "", version, classifier]) => ({
		groupId,
		artifactId,
		version: version?.replace(/\.\+$/, ".0"),
		classifier
	}));
}
function catalogOf(toml) {
	const { versions = {}, libraries = {}, bundles = {} } = parse$7(toml ?? "");
	const coordinatesOf = (alias) => {
		const library = libraries[alias] ?? "";
		if (typeof library === "string") return library;
		const version = typeof library.version === "object" ? versions[library.version.ref ?? ""] : library.version;
		const module = library.module ?? `${library.group}:${library.name}`;
		return typeof version === "string" ? `${module}:${version}` : module;
	};
	const entries = [...Object.keys(libraries).map((alias) => [alias, [alias]]), ...Object.entries(bundles).map(([name, aliases]) => [`bundles.${name}`, aliases])];
	return new Map(entries.map(([name, aliases]) => [name.replace(/[-_]/g, "."), aliases.map(coordinatesOf)]));
}
// src/ecosystems/java/manifest/maven.ts
function readMaven(tree, folders) {
	const { poms, moduleFor, withParents } = reactorOf(tree);
	const tested = folders.flatMap((folder) => poms.filter((pom) => pom.folder === folder));
	const modules = new Set(tested);
	const parts = [];
	for (const pom of modules) {
		const part = declaredBy(withParents(pom));
		const counts = ({ scope }) => tested.includes(pom) || scope !== "test";
		const needed = part.dependencies.filter(counts);
		for (const module of needed.flatMap((one) => moduleFor(one) ?? [])) modules.add(module);
		const imported = part.managed.flatMap((one) => one.scope === "import" && moduleFor(one) || []);
		const managed = [...part.managed, ...imported.flatMap((bom) => declaredBy(withParents(bom)).managed)];
		parts.push({
			...part,
			dependencies: needed.filter((one) => !moduleFor(one)),
			managed: managed.filter((one) => !moduleFor(one))
		});
	}
	return {
		modules: [...modules].map(({ folder }) => folder),
		artifacts: poms.map(({ id }) => id),
		dependencies: distinct(parts.flatMap((part) => part.dependencies).toSorted(testScopeLast)),
		managed: distinct(parts.flatMap((part) => part.managed)),
		parent: parts[0]?.parent,
		repositories: distinctRepositories(parts.flatMap((part) => part.repositories)),
		properties: parts[0]?.properties ?? {},
		resources: parts.flatMap((part) => part.resources),
		text: parts.map((part) => part.text).join("\n")
	};
}
function pomsAbove(tree, folder) {
	const { poms, withParents } = reactorOf(tree);
	return poms.filter((pom) => pom.folder === folder).flatMap((pom) => withParents(pom).map(({ element }) => element));
}
function reactorOf(tree) {
	const poms = tree.paths.filter((path) => posix.basename(path) === "pom.xml" && !/(?:^|\/)src\//.test(path)).map((path) => pomAt(tree, path));
	const moduleFor = (wanted) => poms.find(({ id }) => isSameArtifact(id, wanted)) ?? poms.find(({ id }) => id.artifactId === wanted.artifactId && `${id.groupId}${wanted.groupId}`.includes("${"));
	const withParents = (pom, seen = []) => {
		const parent = pom.parent && moduleFor(pom.parent);
		return parent && !seen.includes(parent) ? withParents(parent, [...seen, pom]) : [...seen, pom];
	};
	return {
		poms,
		moduleFor,
		withParents
	};
}
function testScopeLast(a, b) {
	return Number(a.scope === "test") - Number(b.scope === "test");
}
function pomAt(tree, path) {
	const text = withoutXmlComments(tree.read(path) ?? "");
	const element = projectIn(text);
	const [parent] = elementsAt(element, "parent").map((one) => dependencyIn(one, {}));
	const id = {
		groupId: textAt$1(element, "groupId") ?? parent?.groupId ?? "",
		artifactId: textAt$1(element, "artifactId") ?? "",
		version: textAt$1(element, "version") ?? parent?.version
	};
	return {
		folder: posix.dirname(path),
		element,
		text,
		id,
		parent
	};
}
function declaredBy(chain) {
	const [{ id, parent, folder }] = chain;
	const sections = chain.flatMap(({ element }) => [element, ...defaultProfiles(element)]);
	const at = (...path) => sections.flatMap((section) => elementsAt(section, ...path));
	const properties = Object.fromEntries([
		...["project", "pom"].flatMap((prefix) => [...Object.entries(id).map(([name, value]) => [`${prefix}.${name}`, value ?? ""]), ...Object.entries(parent ?? {}).map(([name, value]) => [`${prefix}.parent.${name}`, value ?? ""])]),
		["basedir", "."],
		["project.basedir", "."],
		...Object.entries(propertiesOf$1(at("properties").toReversed()))
	]);
	const managed = at("dependencyManagement", "dependencies", "dependency").map((one) => dependencyIn(one, properties));
	const dependencies = at("dependencies", "dependency").map((element) => {
		const one = dependencyIn(element, properties);
		const rule = managed.find((other) => isSameArtifact(one, other));
		return {
			...one,
			version: one.version ?? rule?.version,
			scope: one.scope ?? rule?.scope
		};
	});
	const resources = [...at("build", "resources", "resource"), ...at("build", "testResources", "testResource")];
	return {
		modules: [folder],
		artifacts: [id],
		dependencies: dependencies.filter(({ scope }) => scope !== "system"),
		managed,
		parent: chain.at(-1)?.parent,
		repositories: at("repositories", "repository").map((one, index) => ({
			id: interpolate(textAt$1(one, "id") ?? `declared-${index}`, properties),
			url: interpolate(textAt$1(one, "url") ?? "", properties)
		})),
		properties,
		resources: resources.map((one) => posix.join(folder, interpolate(textAt$1(one, "directory") ?? ".", properties))),
		text: interpolate(chain.map(({ text }) => text).join("\n"), properties)
	};
}
function defaultProfiles(pom) {
	return elementsAt(pom, "profiles", "profile").filter((profile) => textAt$1(profile, "activation", "activeByDefault") === "true");
}
function dependencyIn(element, properties) {
	const field = (name) => {
		const text = textAt$1(element, name);
		return text && interpolate(text, properties);
	};
	const exclusion = elementsAt(element, "exclusions", "exclusion").map((one) => ({
		groupId: textAt$1(one, "groupId") ?? "*",
		artifactId: textAt$1(one, "artifactId") ?? "*"
	}));
	return {
		groupId: field("groupId") ?? "",
		artifactId: field("artifactId") ?? "",
		version: field("version"),
		type: field("type"),
		classifier: field("classifier"),
		scope: field("scope"),
		exclusions: exclusion.length > 0 ? { exclusion } : void 0
	};
}
// src/ecosystems/java/manifest/layout.ts
const TOOLS = [
	{
		tool: "Maven",
		files: ["pom.xml"],
		read: readMaven
	},
	{
		tool: "Gradle",
		files: GRADLE_FILES,
		read: readGradle
	},
	{
		tool: "Ant",
		files: ["build.xml", "project.xml"],
		read: readAnt
	}
];
const NOT_A_LIBRARY = /-(?:sources?|src|javadoc|wrapper)\.jar$|(?:^|\/)(?:resources|testdata|testsrc|target|dist)\//;
const BUILD_TOOL_FOLDER = /(?:^|\/)(?:build|tools?|ant)\//;
function layoutOf$2(tree, index, testFile, { sources, used, runner }) {
	const testPackage = packageIn(sources.get(testFile) ?? "");
	const production = index.all.filter(({ isTest }) => !isTest);
	const neighbour = production.find(({ name }) => packageOf(name) === testPackage);
	const usedRoots = [...new Set([...used, ...neighbour ? [neighbour] : []].map(({ root }) => root))];
	const moduleOf = (start, files) => foldersUpFrom(start).filter((folder) => files.some((name) => tree.has(posix.join(folder, name)))).slice(0, 1);
	const places = [posix.dirname(testFile), ...usedRoots];
	const buildFiles = TOOLS.flatMap(({ files }) => files);
	const [home = "."] = places.flatMap((place) => moduleOf(place, buildFiles));
	const present = TOOLS.filter(({ files }) => moduleOf(home, files)[0] === home);
	const found = present.find(({ tool }) => tool.toLowerCase() === runner) ?? present[0];
	const folders = new Set(places.flatMap((place) => moduleOf(place, found?.files ?? [])));
	const declared = (found?.read ?? readAnt)(tree, [...folders]);
	const modules = declared.modules.length > 0 ? declared.modules : [home];
	const inModules = (folder) => modules.map((module) => posix.join(module, folder));
	const roots = [...new Set(production.map(({ root }) => root))];
	const mainRoots = roots.filter((root) => usedRoots.includes(root) || inModules("src/main/java").includes(root));
	const testRoots = [...new Set(index.all.map(({ root }) => root))].filter((root) => !roots.includes(root));
	const ownTestRoots = testRoots.filter((root) => testFile.startsWith(`${root}/`));
	const besides = (list) => list.map((root) => posix.join(root, "../resources"));
	const existing = (list) => [...new Set(list)].filter((folder) => tree.paths.some((path) => path.startsWith(`${folder}/`)));
	const jars = tree.paths.filter((path) => path.endsWith(".jar") && !NOT_A_LIBRARY.test(path));
	return {
		tool: found?.tool,
		declared,
		home,
		mainRoots,
		spareRoots: roots.filter((root) => !mainRoots.includes(root)),
		testRoots,
		resources: {
			main: existing([
				...inModules("src/main/resources"),
				...besides(mainRoots),
				...declared.resources,
				...mainRoots
			]),
			test: existing([
				...besides(ownTestRoots),
				...inModules("src/test/resources"),
				...ownTestRoots
			])
		},
		jars: jars.toSorted((a, b) => Number(BUILD_TOOL_FOLDER.test(a)) - Number(BUILD_TOOL_FOLDER.test(b)))
	};
}
// src/own-way/flags.ts
function flagsIn(args, { switches, valued }) {
	return args.flatMap((arg, index) => {
		const [name = ""] = arg.split("=");
		const flag = valued.includes(arg) ? [arg, args[index + 1] ?? "\uFFFD"] : [arg];
		return (switches.includes(name) || valued.includes(name)) && !valued.includes(args[index - 1] ?? "") && !flag.some((word) => word.includes("\uFFFD")) ? flag : [];
	});
}
// src/ecosystems/java/own-way/invocation.ts
const PLAIN_INVOCATION = {
	flags: [],
	env: {},
	testOptions: [],
	toolOptions: []
};
const PROGRAMS = {
	Maven: /^mvn[wd]?$/,
	Gradle: /^gradlew?$/
};
const RUNS_TESTS$2 = /^(?:.*:)?(?:\w*[tT]ests?|integration-test|verify|package|install|check|build)$/;
const DOES_MORE = /^-D(?:skipTests|maven\.test\.skip)(?:=true)?$|^(?:-x|--exclude-task)$|^(?!-D).*(?:deploy|release|publish|sonar)/i;
const NOT_FOR_US = /^-D(?:(?:it\.)?test=|maven\.|java\.version|style\.|jansi\.|gpg\.|https?\.|aether\.|org\.(?:gradle|slf4j\.simpleLogger)\.|surefire\.rerun)|^-Porg\.gradle\./;
const JVM_VARIABLES = [
	"JAVA_TOOL_OPTIONS",
	"JDK_JAVA_OPTIONS",
	"_JAVA_OPTIONS"
];
const TOOL_VARIABLES = [
	"MAVEN_OPTS",
	"GRADLE_OPTS",
	"JAVA_OPTS"
];
const JVM_OPTION = /^-(?:D.|X[a-z]|XX:|(?:ea|da|esa)\b|javaagent:|-add-|-enable-|-illegal-access)/;
function invocationOf(commands, tool, home) {
	if (tool === void 0 || tool === "Ant") return PLAIN_INVOCATION;
	const calls = commands.filter(({ words: [program = ""], cwd }) => PROGRAMS[tool].test(posix.basename(program)) && isWithin(home, cwd)).map((command) => ({
		...command,
		words: joinedFlags([...wordsOf$6(command.env.MAVEN_ARGS), ...command.words.slice(1)])
	})).filter(({ words }) => runsTests(words, tool));
	const modulesOf = (words) => flagsIn(words, {
		switches: [],
		valued: ["-pl", "--projects"]
	});
	const call = calls.find(({ words }) => modulesOf(words).length === 0) ?? calls.find(({ words }) => modulesOf(words).join().includes(posix.basename(home)));
	if (!call) return PLAIN_INVOCATION;
	const optionsIn = (names) => jvmOptionsIn(names.flatMap((name) => wordsOf$6(call.env[name])));
	const special = [
		...JVM_VARIABLES,
		...TOOL_VARIABLES,
		"MAVEN_ARGS"
	];
	return {
		source: call.source,
		flags: settingFlagsIn(call.words),
		env: Object.fromEntries(Object.entries(call.env).filter(([name]) => !special.includes(name))),
		testOptions: optionsIn(JVM_VARIABLES),
		toolOptions: optionsIn([...JVM_VARIABLES, ...TOOL_VARIABLES])
	};
}
function settingFlagsIn(words) {
	return joinedFlags(words).filter((word) => /^-[DP][^\uFFFD]+$/.test(word) && !NOT_FOR_US.test(word));
}
function jvmOptionsIn(words) {
	return joinedFlags(words).filter(isJvmOption);
}
function isJvmOption(word) {
	return JVM_OPTION.test(word);
}
function joinedFlags(words) {
	return words.join("\0").replace(/(?<=^|\0)(?:-D\0|--(?:define|system-prop)[\0=])/g, "-D").replace(/(?<=^|\0)(?:-P\0|--(?:activate-profiles|project-prop)[\0=])/g, "-P").replace(/(?<=^|\0)(--add-\w+|--enable-native-access)\0/g, "$1=").split("\0").filter(Boolean);
}
function wordsOf$6(line) {
	return (line?.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}
function runsTests(words, tool) {
	if (words.some((word) => DOES_MORE.test(word))) return false;
	return tool === "Maven" && words.every((word) => /^-(?!v$|-version$)/.test(word)) || words.some((word) => RUNS_TESTS$2.test(word));
}
// src/ecosystems/java/install/templates.ts
const TEMPLATE = /\.java\.(?:in|template|tmpl)$|\/java-templates\/.*\.java$/;
function filledTemplates(tree, { mainRoots, declared }) {
	const plain = (name) => name.toLowerCase().replace(/[^a-z0-9]/g, "");
	const values = new Map(Object.entries(declared.properties).map(([name, value]) => [plain(name), value]));
	const filled = tree.paths.filter((path) => TEMPLATE.test(path)).flatMap((template) => {
		const path = template.replace("/java-templates/", "/java/").replace(/(?<=\.java)\.\w+$/, "");
		const root = mainRoots.find((one) => path.startsWith(`${one}/`));
		if (root === void 0 || tree.has(path)) return [];
		const packageName = posix.relative(root, posix.dirname(path)).replaceAll("/", ".");
		const text = (tree.read(template) ?? "").replace(/@([\w.]+)@/g, (token, name) => plain(name) === "package" ? packageName : values.get(plain(name)) ?? values.get(`project${plain(name)}`) ?? token);
		return [[path, interpolate(text, declared.properties)]];
	});
	return Object.fromEntries(filled);
}
// src/ecosystems/java/install/production.ts
const WORK_FOLDER = "../firstfail";
const SUB_BUILD_JARS = ".firstfail-jars.txt";
const SUB_BUILD_FOLDER = ".firstfail-jars";
const ANT_FROM_MAVEN = librariesNamed([{
	groupId: "org.apache.ant",
	artifactId: "ant",
	version: "1.9.16"
}]);
const ANT = {
	...ANT_FROM_MAVEN,
	attempts: [{
		program: "sh",
		args: ["-c", "command -v ant"],
		cwd: "."
	}, ...ANT_FROM_MAVEN.attempts]
};
function directProduction(context, standIn) {
	const { snapshot, layout } = context;
	const { tree, root } = snapshot;
	const libraries = productionLibraries(layout.declared, standIn);
	const ant = layout.tool === "Ant" ? antBuildOf(tree, layout.home) : void 0;
	const copies = Object.entries(ant?.copies ?? {}).filter(([, from]) => !tree.read(from)?.includes("\uFFFD"));
	const templates = filledTemplates(tree, layout);
	const production = {
		compilesSources: true,
		classPath: [...[`${WORK_FOLDER}/resources`, ...layout.resources.main].map((path) => posix.join(root, path)), ...libraries ? [listIn(snapshot, libraries)] : []],
		tools: libraries ? [libraries] : [],
		build: [],
		edits: templates,
		outerFiles: Object.fromEntries(copies.map(([to, from]) => [`${WORK_FOLDER}/resources/${to}`, tree.read(from) ?? ""])),
		alterations: Object.keys(templates).map((path) => `Filled in the template of ${path}.`)
	};
	if (!ant || ant.subBuilds.targets.length === 0) return production;
	const { targets, folders, text } = ant.subBuilds;
	const inputs = tree.paths.filter((path) => folders.some((folder) => path.startsWith(`${folder}/`)));
	const digest = createHash("sha256").update(JSON.stringify([text, context.jdk.home]));
	for (const path of inputs) digest.update(`${path}\0${tree.read(path)}\0`);
	const run = antCommand(context, targets, `mkdir ${SUB_BUILD_FOLDER} && ${`n=0; while read -r jar; do n=$((n + 1)); cp "$jar" ${SUB_BUILD_FOLDER}/$n.jar; done`} < ${SUB_BUILD_JARS}`);
	const list = `for jar in "$PWD"/${SUB_BUILD_FOLDER}/*.jar; do echo "$jar"; done > ${SUB_BUILD_JARS}`;
	return {
		...production,
		classPath: [...production.classPath, `@${posix.join(root, SUB_BUILD_JARS)}`],
		tools: [...production.tools, ANT],
		install: {
			key: digest.digest("hex"),
			files: raisedLevels(context),
			attempts: [run],
			outputs: [SUB_BUILD_FOLDER]
		},
		build: [shellCommand(list)]
	};
}
function listIn(snapshot, libraries) {
	return `@${posix.join(snapshot.folderOf(libraries), CLASS_PATH_FILE)}`;
}
function raisedLevels({ snapshot: { tree }, jdk }) {
	const lowest = lowestLevelOf(jdk);
	const setting = /((?:source|target|release|java\.version|src\.version)(?:Compatibility|-level|\.version)?(?:"\s+value)?\s*[>= ]\s*["']?)(1\.)?([3-7])\b(?!\.)/g;
	const edited = tree.paths.filter((path) => /(?:^|\/)(?:pom\.xml|build\.(?:xml|gradle|properties))$/.test(path)).map((path) => {
		return [path, (tree.read(path) ?? "").replace(setting, (whole, name, dotted, level) => Number(level) < lowest ? name + (dotted ? levelName(lowest) : lowest) : whole)];
	});
	return Object.fromEntries(edited.filter(([path, text]) => text !== tree.read(path)));
}
function antCommand({ snapshot, layout, jdk }, targets, then) {
	return {
		program: "sh",
		args: [
			"-c",
			`: > ${SUB_BUILD_JARS}
export ANT_OPTS="$FIRSTFAIL_JVM_OPTIONS $ANT_OPTS"
if command -v ant > /dev/null; then ant "$@"
else "$JAVA_HOME/bin/java" $ANT_OPTS -cp "$(cat "$ANT_JARS"):$JAVA_HOME/lib/tools.jar" org.apache.tools.ant.Main "$@"
fi && find "$PWD" -name '*.jar' -newer ${SUB_BUILD_JARS} | sort > "$TMPDIR/jars" && mv "$TMPDIR/jars" ${SUB_BUILD_JARS} && ${then}`,
			"ant",
			"-q",
			"-f",
			posix.join(layout.home, "build.xml"),
			...targets
		],
		cwd: ".",
		env: {
			JAVA_HOME: jdk.home,
			FIRSTFAIL_JVM_OPTIONS: [...QUICK_JVM, "-Dfile.encoding=UTF-8"].join(" "),
			ANT_JARS: listIn(snapshot, ANT).slice(1)
		}
	};
}
// src/ecosystems/java/own-way/test-settings.ts
const ROOT$1 = "/firstfail-root";
const NO_SETTINGS = {
	options: [],
	env: {}
};
const UNRESOLVED = /[$@]\{/;
const STRING = /"([^"\n]*)"|'([^'\n]*)'/g;
function testSettingsOf(tree, layout, invocation, major) {
	const { options, env, cwd } = layout.tool === "Maven" ? surefireSettings(tree, layout, invocation, major) : gradleSettings(layout);
	const isUsable = (option) => !UNRESOLVED.test(option) && (major > 8 || !option.startsWith("--"));
	return {
		options: [...invocation.testOptions, ...options].filter(isUsable),
		env: {
			...invocation.env,
			...Object.fromEntries(Object.entries(env).filter(([, value]) => !UNRESOLVED.test(value)))
		},
		cwd: cwd === void 0 || UNRESOLVED.test(cwd) ? void 0 : posix.resolve(ROOT$1, layout.home, cwd)
	};
}
function mavenConfig(tree, home, name) {
	const path = foldersUpFrom(home).map((folder) => posix.join(folder, ".mvn", name)).find((one) => tree.has(one));
	return wordsOf$6(path && tree.read(path)?.replace(/^\s*#.*/gm, ""));
}
function surefireSettings(tree, { home, declared }, invocation, major) {
	const flags = [...settingFlagsIn(mavenConfig(tree, home, "maven.config")), ...invocation.flags];
	const given = Object.fromEntries(flags.flatMap((flag) => {
		const [, name, value = "true"] = /^-D([^=]+)(?:=(.*))?$/s.exec(flag) ?? [];
		return name ? [[name, value]] : [];
	}));
	const named = flags.flatMap((flag) => flag.startsWith("-P") ? flag.slice(2).split(",") : []);
	const sections = pomsAbove(tree, home).toReversed().flatMap((pom) => [pom, ...activeProfiles(pom, named, given, major)]);
	const basedir = posix.join(ROOT$1, home);
	const properties = {
		...declared.properties,
		...propertiesOf$1(sections.flatMap((section) => elementsAt(section, "properties"))),
		...given,
		basedir,
		"project.basedir": basedir,
		"project.build.directory": `${basedir}/target`
	};
	const configurations = [["pluginManagement", "plugins"], ["plugins"]].flatMap((path) => sections.flatMap((section) => elementsAt(section, "build", ...path, "plugin"))).filter((plugin) => textAt$1(plugin, "artifactId") === "maven-surefire-plugin").flatMap((plugin) => [plugin, ...elementsAt(plugin, "executions", "execution").filter((one) => textAt$1(one, "id") === "default-test")]).flatMap((holder) => elementsAt(holder, "configuration"));
	const filled = (text) => interpolate(text.replaceAll("@{", "${"), properties);
	const setting = (name) => {
		const text = configurations.map((one) => textAt$1(one, name)).findLast(Boolean) ?? properties[name];
		return text && filled(text);
	};
	const table = (name) => Object.entries(propertiesOf$1(configurations.flatMap((one) => elementsAt(one, name)))).map(([key, value]) => [key, filled(value)]);
	const isInMaven = setting("forkCount") === "0" || setting("forkMode") === "never";
	const systemProperties = [
		...table("systemProperties"),
		...table("systemPropertyVariables"),
		...Object.entries(given)
	];
	return {
		options: [...jvmOptionsIn(isInMaven ? [...mavenConfig(tree, home, "jvm.config"), ...invocation.toolOptions] : wordsOf$6(setting("argLine"))), ...systemProperties.filter(([name]) => name !== "argLine").map(([name, value]) => `-D${name}=${value}`)],
		env: Object.fromEntries(table("environmentVariables")),
		cwd: setting("workingDirectory")
	};
}
function activeProfiles(pom, named, given, major) {
	const profiles = elementsAt(pom, "profiles", "profile").filter((profile) => !named.some((name) => /^[!-]/.test(name) && name.slice(1) === textAt$1(profile, "id")));
	const active = profiles.filter((profile) => {
		const [activation] = elementsAt(profile, "activation");
		const [jdk, property] = [textAt$1(activation, "jdk"), textAt$1(activation, "property", "name")];
		const value = textAt$1(activation, "property", "value");
		const conditions = [
			...jdk ? [fitsJdk(jdk, major)] : [],
			...property ? [negatable(value ?? property, (text) => value ? given[property] === text : text in given)] : [],
			...["os", "file"].flatMap((name) => elementsAt(activation, name).map(() => false))
		];
		return named.includes(textAt$1(profile, "id") ?? "") || conditions.length > 0 && conditions.every(Boolean);
	});
	return active.length > 0 ? active : profiles.filter((one) => textAt$1(one, "activation", "activeByDefault") === "true");
}
function negatable(text, holds) {
	return text.startsWith("!") ? !holds(text.slice(1)) : holds(text);
}
function fitsJdk(range, major) {
	const [low, high] = range.split(",").map((bound) => Number(/(?:\b1\.)?(\d+)/.exec(bound)?.[1] ?? NaN));
	if (high === void 0) return negatable(range, () => low === major);
	return !(major < (low ?? 0)) && !(range.endsWith("]") ? major > high : major >= high);
}
function gradleSettings({ declared }) {
	const text = testBlocksIn(declared.text).replace(/\$\{(?:rootDir|projectDir)\}/g, (name) => name.includes("root") ? ROOT$1 : ".");
	const argumentsOf = (name) => [...text.matchAll(new RegExp(`\\b${name}\\b((?:[,(\\[]\\s*|[^\\n;])*)`, "g"))].map(([, rest = ""]) => [...rest.matchAll(STRING)].map(([, double, single]) => double ?? single ?? ""));
	const pairsOf = (name) => {
		const pair = `\\b${name}[\\s(\\[]+["']([\\w.-]+)["']\\s*(?:,|\\]\\s*=)\\s*(?:"([^"]*)"|'([^']*)'|(true|false|\\d+))(?=\\s*[)};]|\\s*$)`;
		return [...text.matchAll(new RegExp(pair, "gm"))].map(([, key = "", ...values]) => [key, values.join("")]);
	};
	return {
		options: [
			...jvmOptionsIn(argumentsOf("jvmArgs").flat()),
			...argumentsOf("maxHeapSize").flat().map((size) => `-Xmx${size}`),
			...pairsOf("systemPropert(?:y|ies)").map(([name, value]) => `-D${name}=${value}`)
		],
		env: Object.fromEntries(pairsOf("environment")),
		cwd: /\bworkingDir\W+root(?:Dir|Project\.projectDir)\b(?![.,])/.test(text) ? ROOT$1 : argumentsOf("workingDir")[0]?.[0]
	};
}
function testBlocksIn(script) {
	return [...script.matchAll(/(?:\btest|\bwithType\W+Test\b[^{\n]*|["']test["'][^{\n]*)\s*\{/g)].map(({ 0: opening, index }) => {
		const start = index + opening.length;
		let end = start;
		for (let depth = 1; depth > 0 && end < script.length; end++) depth += {
			"{": 1,
			"}": -1
		}[script.charAt(end)] ?? 0;
		return script.slice(start, end);
	}).join("\n");
}
// src/ecosystems/java/run/frameworks.ts
const JUNIT_4 = [{
	groupId: "junit",
	artifactId: "junit",
	version: "4.13.2"
}];
const LAUNCHER$1 = {
	groupId: "org.junit.platform",
	artifactId: "junit-platform-launcher"
};
const PLATFORM_TEST = /\borg\.junit\.jupiter\.|\bnet\.jqwik\.|@\w+Test\b/;
const FRAMEWORKS = [
	{
		adapter: "Junit5",
		sign: /\borg\.junit\.jupiter\.(?:api\.(?:\*|Test|RepeatedTest)|params\.)/,
		jar: /junit-platform-(?:launcher|console-standalone)/,
		missingFrom(declared) {
			const jupiter = declared.find(({ groupId }) => groupId === "org.junit.jupiter");
			if (!jupiter) return [];
			const { groupId, version } = jupiter;
			return [{
				groupId,
				artifactId: "junit-jupiter-engine",
				version
			}, {
				...LAUNCHER$1,
				version: version?.replace(/^5\./, "1.")
			}];
		},
		fallback: [{
			groupId: "org.junit.jupiter",
			artifactId: "junit-jupiter",
			version: "5.14.2"
		}, {
			...LAUNCHER$1,
			version: "1.14.2"
		}]
	},
	{
		adapter: "TestNg",
		sign: /\borg\.testng\.annotations\./,
		jar: /testng/,
		missingFrom: () => [],
		fallback: [{
			groupId: "org.testng",
			artifactId: "testng",
			version: "7.5.1"
		}]
	},
	{
		adapter: "Junit4",
		sign: /\borg\.junit\.(?:\*|Test\b|runner\.)/,
		jar: /junit/,
		missingFrom: () => [],
		fallback: JUNIT_4
	},
	{
		adapter: "Junit3",
		sign: /\bTestCase\b/,
		jar: /junit/,
		missingFrom: () => [],
		fallback: JUNIT_4
	}
];
const PLAIN_MAIN = {
	adapter: "Script",
	sign: /\bmain\s*\(/,
	jar: /$^/,
	missingFrom: () => [],
	fallback: []
};
function frameworkFor(runner, detected) {
	const isTestNg = ({ adapter }) => adapter === "TestNg";
	if (runner === "testng") return FRAMEWORKS.find(isTestNg);
	if (runner === "junit" && detected && isTestNg(detected)) return FRAMEWORKS[0];
	return detected ?? (runner === void 0 ? void 0 : FRAMEWORKS[0]);
}
function frameworkOf(chain) {
	const codes = chain.map(codeOf);
	const isTestCase = codes.some((code) => /\bextends\s+(?:junit\.framework\.)?TestCase\b/.test(code));
	const signs = (isTestCase && !codes.some((code) => code.includes("@RunWith")) ? [] : codes).flatMap((code) => FRAMEWORKS.filter(({ sign }) => sign.test(code)));
	const inherits = codes.some((code) => /\bextends\b/.test(code) && /\bvoid\s+test\w*\s*\(\s*\)/.test(code));
	if (signs[0] || isTestCase) return signs[0] ?? FRAMEWORKS.at(-1);
	return codes.some((code) => PLATFORM_TEST.test(code)) ? FRAMEWORKS[0] : inherits ? FRAMEWORKS.at(-1) : void 0;
}
// src/ecosystems/java/run/report.ts
const causeSchema = object({
	type: string(),
	message: string(),
	isAssertion: boolean(),
	frames: array(tuple([
		string(),
		string(),
		number()
	]))
});
const causesSchema = tuple([causeSchema], causeSchema);
const eventSchema$1 = discriminatedUnion("event", [
	object({
		event: literal("result"),
		class: string(),
		method: string(),
		row: string(),
		status: _enum([
			"passed",
			"failed",
			"skipped"
		]),
		causes: causesSchema.optional()
	}),
	object({
		event: literal("aborted"),
		causes: causesSchema
	}),
	object({
		event: literal("compile-error"),
		message: string(),
		file: string(),
		line: number()
	})
]);
const TIMEOUT = /(?:TestTimedOut|ThreadTimeout)Exception$/;
const TIMEOUT_TEXT = /timed out after \d+|exceeded timeout of \d+/;
const MISSING_MEMBER = /^java\.lang\.(?:NoSuch(?:Method|Field)(?:Error|Exception)|ClassNotFoundException)$/;
const WORDED_BY_JVM = /^java\.lang\.(?:\w+Error|(?:NullPointer|ClassCast|Arithmetic|\w*IndexOutOfBounds|NegativeArraySize)Exception)$/;
function readReport$1(text, context) {
	const results = [];
	let error;
	for (const event of eventsIn(text, eventSchema$1)) if (event.event === "result") results.push({
		path: [...simpleNameOf(event.class).split("$"), event.method + event.row],
		selector: [event.method],
		status: event.status,
		failures: event.causes ? [failureOf$6(event.causes, context)] : []
	});
	else error ??= event.event === "aborted" ? failureOf$6(event.causes, context) : compileFailure(event, context);
	return error ? {
		results,
		error
	} : { results };
}
function failureOf$6(causes, context) {
	const [outer] = causes;
	const framesOf = (cause) => cause.frames.flatMap(([className, fileName, line]) => {
		const path = context.sourceOf(className, fileName);
		return path === void 0 || line < 1 ? [] : [{
			path,
			line
		}];
	});
	const frames = causes.map(framesOf).find((found) => found.length > 0) ?? [];
	const headline = ({ type, message }) => simpleNameOf(type) + (message && `: ${withoutNoise(message)}`);
	const stack = causes.map((cause) => [headline(cause), ...cause.frames.map(([name, file, line]) => `\tat ${name}(${file}:${line})`)].join("\n"));
	const isInTest = frames[0] !== void 0 && context.isTestSide(frames[0].path);
	return {
		message: headline(outer),
		stack: stack.join("\nCaused by: "),
		kind: kindOf$2(outer, isInTest),
		frames
	};
}
function kindOf$2({ type, message, isAssertion }, isInTest) {
	if (TIMEOUT.test(type) || /^(?:java|org\.opentest4j)\./.test(type) && TIMEOUT_TEXT.test(message)) return "timeout";
	if (isAssertion) return "assertion";
	if (isInTest && MISSING_MEMBER.test(type)) return "missing-api";
	return WORDED_BY_JVM.test(type) ? "runtime" : "thrown";
}
function withoutNoise(message) {
	return message.replace(/(?<=[\w;])@[0-9a-f]{5,8}\b/g, "@hash").replace(/(\$\$?(?:Lambda|Proxy|MockitoMock|EnhancerBy\w+))[$\w/]*/g, "$1").replace(/ \([\w.$;[]+ (?:and [\w.$;[]+ are|is) in (?:unnamed )?module .*\)$/, "");
}
function compileFailure(event, context) {
	const path = posix.relative(context.root, event.file);
	return {
		message: `${event.message.replace(/\n\s*symbol:\s*/, ": ").replace(/\n\s*location:\s*/, " in ")}\n${path}:${event.line}`,
		stack: "",
		kind: context.isTestSide(path) ? "missing-api" : "runtime",
		frames: [{
			path,
			line: event.line
		}]
	};
}
// src/ecosystems/java/run/shims.ts
const SHIMS = shimPath("java", "firstfail");
function adapterPath(adapter) {
	return `${SHIMS}/adapters/${adapter}.java`;
}
function compiledShims(jdk) {
	const sources = [
		"Build",
		"Run",
		"SnapshotLoader"
	].map((name) => `${SHIMS}/${name}.java`);
	const options = [
		...QUICK_JVM.map((flag) => `-J${flag}`),
		"-nowarn",
		"-d",
		".",
		"-sourcepath",
		`${SHIMS}/..`
	];
	return {
		key: `java shims ${jdk.home}`,
		files: { ".keep": "" },
		attempts: [{
			program: programOf(jdk, "javac"),
			args: [...options, ...sources],
			cwd: "."
		}],
		outputs: ["firstfail"],
		sourceFolder: SHIMS,
		bin: "bin"
	};
}
// src/ecosystems/java/run/plan.ts
const PLAN_FILE = `${WORK_FOLDER}/plan.txt`;
const OPENED_PACKAGES = [
	"lang",
	"lang.reflect",
	"io",
	"net",
	"text",
	"util",
	"util.concurrent",
	"util.concurrent.atomic"
];
const HEAP = "-Xmx1g";
const COMPILER_OPTIONS = [
	"-Xss16m",
	"-Xmn256m",
	"-XX:+UnlockDiagnosticVMOptions",
	"-XX:-BytecodeVerificationRemote",
	"-XX:-PrintWarnings"
];
function planOf$1({ fix, context, index, sources, production, settings, libraries, jars }) {
	const { snapshot, layout, jdk } = context;
	const { text, artifacts } = layout.declared;
	const absolute = (path) => posix.join(snapshot.root, path);
	const shims = snapshot.folderOf(compiledShims(jdk));
	const level = declaredLevel(text);
	const classOf = (file) => classNameOf(file, sources.get(file) ?? "");
	const { compilesSources } = production;
	const entries = {
		root: snapshot.root,
		work: absolute(WORK_FOLDER),
		shims,
		cache: compilesSources && !snapshot.isFresh ? posix.join(snapshot.shared, "java-classes") : void 0,
		adapter: adapterPath(fix.framework.adapter),
		level: sourceLevels(jdk, level, fix.level),
		option: /<parameters>true|-parameters\b|spring-boot/.test(text) ? "-parameters" : void 0,
		encoding: /encoding\W+(?!utf)((?:iso|windows|cp|gb|shift|euc|big|koi)[\w-]+)/i.exec(text)?.[1] ?? "ISO-8859-1",
		test: fix.files.map(classOf),
		testSource: [...sources.keys()].map((path) => `${classOf(path)}=${absolute(path)}`),
		mainRoot: compilesSources ? layout.mainRoots.map(absolute) : [],
		spareRoot: compilesSources ? layout.spareRoots.map(absolute) : [],
		testRoot: layout.testRoots.map(absolute),
		path: [
			...layout.resources.test.map(absolute),
			...libraries,
			...jars.map(absolute)
		],
		release: [...artifacts, ...fix.layout.declared.artifacts].map(({ groupId, artifactId }) => `/${groupId.replaceAll(".", "/")}/${artifactId}/`)
	};
	const lines = Object.entries(entries).flatMap(([key, values = []]) => [values].flat().map((value) => `${key}=${value}\n`));
	const classPath = [shims, ...jdk.version[0] === 8 ? [posix.join(jdk.home, "lib/tools.jar")] : []].join(":");
	const isOldCode = jdk.version[0] > 8 && (fix.level ?? Number.POSITIVE_INFINITY) < 17;
	const testOptions = [
		"-ea",
		HEAP,
		"-Dfile.encoding=UTF-8",
		"-XX:-ShowCodeDetailsInExceptionMessages",
		"-XX:-OmitStackTraceInFastThrow",
		...jdk.version[0] === 8 ? ["-Xbatch"] : [],
		...isOldCode ? OPENED_PACKAGES.map((name) => `--add-opens=java.base/java.${name}=ALL-UNNAMED`) : [],
		...declaredJvmOptions(fix.layout.declared.text, jdk.version[0]),
		...settings.options,
		...jvmOptionsIn(fix.project.runner.args),
		"-Djava.system.class.loader=firstfail.SnapshotLoader"
	];
	const placedAt = (text) => text.replaceAll(ROOT$1, snapshot.root);
	const env = Object.fromEntries(Object.entries(settings.env).map(([name, value]) => [name, placedAt(value)]));
	const ownFolder = settings.cwd && existingFolder(snapshot.tree, posix.relative("/firstfail-root", settings.cwd) || ".");
	const reading = reportContextOf(fix, snapshot.root, index, sources);
	return {
		files: { [PLAN_FILE]: lines.join("") },
		compile: {
			...javaCommand(jdk, "tool", [
				"-cp",
				classPath,
				...COMPILER_OPTIONS,
				"firstfail.Build"
			], "."),
			workerRequest: absolute(PLAN_FILE)
		},
		run(request) {
			const reportPath = posix.join(request.scratch, "report.jsonl");
			const args = [
				...[
					"-cp",
					classPath,
					...testOptions.map(placedAt)
				],
				`-Dfirstfail.plan=${absolute(PLAN_FILE)}`,
				`-Dfirstfail.report=${reportPath}`,
				`-Dbasedir=${absolute(layout.home)}`,
				...[
					"firstfail.Run",
					classOf(request.file),
					...methodsOf(request)
				]
			];
			const command = javaCommand(jdk, "test", args, context.cwd ?? ownFolder ?? layout.home);
			return {
				command: {
					...command,
					env: {
						...env,
						...command.env
					}
				},
				reportPath,
				read([report = ""], exitCode) {
					const read = readReport$1(report, reading);
					if (fix.framework !== PLAIN_MAIN || read.error) return read;
					const [failure] = read.results.flatMap(({ failures }) => failures);
					return readExitCode(failure ? 1 : exitCode, failure);
				}
			};
		}
	};
}
function methodsOf({ selectors, titles = [] }) {
	return [...new Set(selectors?.flat() ?? titles.map((title) => title.replace(/^.*[.#]/, "")))];
}
function reportContextOf(fix, root, index, sources) {
	const placed = new Map([...sources].map(([path, source]) => [classNameOf(path, source), path]));
	const sourceOf = (className, fileName) => {
		const name = qualify(packageOf(className), fileName.replace(/\.java$/, ""));
		return placed.get(name) ?? index.byName.get(name)?.path;
	};
	return {
		root,
		sourceOf,
		isTestSide: fix.project.isTestSide
	};
}
function existingFolder(tree, folder) {
	return folder !== void 0 && tree.paths.some((path) => isWithin(path, folder)) ? folder : void 0;
}
function declaredJvmOptions(buildText, major) {
	const stated = [...buildText.matchAll(/<argLine>([^<]*)|\bjvmArgs\b(.*)|<jvmarg\s(.*)/g)].map((match) => match.slice(1).join("")).join(" ");
	const properties = [...(/<systemPropertyVariables>([\s\S]*?)<\/systemPropertyVariables>/.exec(buildText)?.[1] ?? "").matchAll(/<([\w.-]+)>([^<]*)<\//g), ...buildText.matchAll(/\bsystemProperty\W+([\w.-]+)["'],\s*["']([^"']*)/g)];
	const opens = major > 8 ? [...stated.matchAll(/--add-opens[\s=,"']+(java\.[\w./]+)=/g)] : [];
	return [
		...stated.match(/(?<![\w-])-(?:D[\w.-]+=|Xss|Xmx)[^\s"',)]+/g) ?? [],
		...properties.map(([, name, value]) => `-D${name}=${value}`),
		...opens.map(([, name]) => `--add-opens=${name}=ALL-UNNAMED`)
	].filter((option) => !option.includes("$"));
}
// src/ecosystems/java/own-way/strategies.ts
function ownStrategies({ project, layout }, jdk) {
	const { tool, home, declared } = layout;
	if (tool === void 0 || tool === "Ant") return [];
	const [major] = jdk.version;
	const invocation = invocationOf(project.ownCommands(), tool, home);
	const settings = testSettingsOf(project.fix, layout, invocation, major);
	const usual = declaredJvmOptions(declared.text, major);
	const added = [
		...Object.keys(settings.env),
		...settings.options.filter((option) => !usual.includes(option)).map((option) => option.replace(/=.*/s, "")),
		...settings.cwd === void 0 ? [] : ["the working directory"]
	];
	const strategy = {
		jdk,
		runsOwnBuild: project.overrides.build !== void 0,
		invocation,
		settings
	};
	const flags = invocation.flags.length > 0 ? ` and ${invocation.flags.join(" ")}, as ${invocation.source} does` : "";
	const withSettings = `Ran the tests with the project's own settings: ${listSome([...new Set(added)])}.`;
	return [...added.length > 0 ? [{
		...strategy,
		ownWay: withSettings
	}] : [], {
		...strategy,
		isRunByBuild: true,
		ownWay: `Ran the tests with ${tool} itself${flags}.`
	}];
}
// src/syntax/rename.ts
function renameIdentifiers(file, names, isRenamed = () => true) {
	const edits = descendantsOf(file.root).flatMap((node) => {
		const text = isIdentifier(node) ? names.get(node.text) : void 0;
		return text !== void 0 && isRenamed(node) ? [{
			start: node.start,
			end: node.end,
			text
		}] : [];
	});
	return applyEdits(file.text, edits);
}
// src/ecosystems/java/adapt/relocate.ts
async function relocate(sources, atFix, here, snapshot) {
	const named = new Map([...sources].map(([path, text]) => [path, classesNamedIn(text, atFix)]));
	const wanted = [...new Set([...named.values()].flat())].filter(({ isTest }) => !isTest);
	const gone = here.all.filter(({ name, isTest }) => !isTest && !atFix.byName.has(name));
	const former = new Map();
	for (const { name, path } of wanted.filter((one) => !here.byName.has(one.name))) {
		const namesakes = gone.filter((one) => simpleNameOf(one.name) === simpleNameOf(name));
		const moved = namesakes.length === 1 || gone.length === 0 ? namesakes[0]?.path : (await snapshot.moves()).get(path);
		const match = gone.find((one) => one.path === moved);
		if (match) former.set(name, match.name);
	}
	const used = wanted.flatMap(({ name }) => here.byName.get(former.get(name) ?? name) ?? []);
	const alterations = [...former].map(([name, earlier]) => `Used ${earlier} for ${name}.`);
	const inhabited = new Set(here.all.filter(({ isTest }) => !isTest).map(({ name }) => packageOf(name)));
	const packages = new Map([...former].filter(([name]) => !inhabited.has(packageOf(name))).map(([name, earlier]) => [packageOf(name), packageOf(earlier)]));
	for (const [path, text] of sources) {
		const name = classNameOf(path, text);
		const earlier = packages.get(packageOf(name));
		if (earlier !== void 0) former.set(name, qualify(earlier, simpleNameOf(name)));
	}
	const known = new Set([...here.all.map(({ name }) => packageOf(name)), ...here.byName.keys()]);
	const knownAtFix = new Set([...atFix.all.map(({ name }) => packageOf(name)), ...atFix.byName.keys()]);
	const isAbsent = (name) => knownAtFix.has(name) && !known.has(name);
	const rewritten = new Map();
	for (const [path, text] of sources) {
		const classes = (named.get(path) ?? []).map(({ name }) => name).filter((name) => name !== classNameOf(path, text));
		const moved = await withFormerNames$1(path, withPackage(text, packages.get(packageIn(text)) ?? packageIn(text), classes, former), former);
		rewritten.set(path, moved.replace(/\bimport[ \t]+(?:static[ \t]+)?([\w.]+)\.\*;/g, (line, name) => isAbsent(name) ? "" : line));
	}
	return {
		sources: rewritten,
		used,
		alterations
	};
}
function withPackage(text, home, classes, former) {
	const hasMoved = home !== packageIn(text);
	const imports = classes.filter((name) => hasMoved || former.has(name)).map((name) => former.get(name) ?? name).filter((name) => ![home, ""].includes(packageOf(name))).map((name) => ` import ${name};`);
	if (!hasMoved && imports.length === 0) return text;
	const header = (home === "" ? "" : `package ${home};`) + imports.join("");
	return packageIn(text) === "" ? header + text : text.replace(/^[ \t]*package[ \t]+[\w.]+[ \t]*;/m, () => header);
}
async function withFormerNames$1(path, text, former) {
	const qualified = text.replace(/(?<![\w.])(?:[a-z_]\w*\.)+[A-Z][\w$]*/g, (name) => former.get(name) ?? name);
	const renamed = [...former].map((pair) => pair.map(simpleNameOf)).filter(([name, earlier]) => name !== earlier);
	return renamed.length === 0 ? qualified : renameIdentifiers(await parseJava(path, qualified), new Map(renamed));
}
// src/ecosystems/java/adapt/test-versions.ts
async function testVersionsOf(fix, snapshot, here) {
	const { files, index, project } = fix;
	const selected = [...new Set(snapshot.tests.flatMap(({ selector }) => selector))];
	const methods = selected.length === 0 || snapshot.needsNeighbours ? void 0 : selected;
	const carried = async (path) => snapshot.tree.read(path) ?? project.fix.read(path);
	const olderHelper = olderHelpers(fix, snapshot, here);
	const versionOf = async ({ id, helpsWith, adaptation, usesOwnHelpers, isWhole }) => {
		const read = async (path) => {
			const text = (usesOwnHelpers ? await olderHelper(path) : void 0) ?? await carried(path);
			if (!adaptation || text === void 0 || !files.includes(path)) return text;
			return adaptation.apply({
				path,
				text,
				atBase: fix.atBase.get(path),
				tests: snapshot.tests,
				syntax: JAVA_TESTS
			});
		};
		const kept = isWhole ? void 0 : methods;
		const sources = await testSourcesOf({
			files,
			index,
			read,
			methods: kept
		});
		const relocated = await relocate(sources, index, here, snapshot);
		const helpers = [];
		for (const path of usesOwnHelpers ? sources.keys() : []) if (await olderHelper(path)) helpers.push(posix.basename(path));
		const alterations = [
			...kept ? [`Cut the test class down to ${listSome(kept)}.`] : [],
			...adaptation ? [adaptation.note(files)] : [],
			...helpers.length > 0 ? [`Used this commit's own ${listSome(helpers)}.`] : [],
			...relocated.alterations
		];
		return {
			...relocated,
			id,
			helpsWith,
			alterations
		};
	};
	const versions = [await versionOf({
		id: "test",
		helpsWith: ["test-build"]
	})];
	if (snapshot.runsWholeFiles && methods) versions.unshift(await versionOf({
		id: "test",
		helpsWith: [],
		isWhole: true
	}));
	versions.push(await versionOf({
		id: "own helpers",
		helpsWith: ["test-build"],
		usesOwnHelpers: true
	}));
	for (const adaptation of adaptationsFor(JAVA_TESTS)) {
		const { id, helpsWith } = adaptation;
		versions.push(await versionOf({
			id,
			helpsWith,
			adaptation
		}));
		versions.push(await versionOf({
			id: `${id}, own helpers`,
			helpsWith,
			adaptation,
			usesOwnHelpers: true
		}));
	}
	return versions;
}
function olderHelpers({ files, index, project, atBase }, snapshot, here) {
	const find = async (path) => {
		if (files.includes(path)) return void 0;
		const name = index.all.find((one) => one.path === path)?.name;
		const elsewhere = here.all.find((one) => one.isTest && one.name === name && one.path !== path);
		const text = await snapshot.original(path) ?? (elsewhere && snapshot.tree.read(elsewhere.path));
		return [project.fix.read(path), atBase.get(path)].includes(text) ? void 0 : text;
	};
	return remembering(Number.POSITIVE_INFINITY, find);
}
// src/ecosystems/java/install/build-tools.ts
const SKIPPED = [
	"enforcer",
	"rat",
	"checkstyle",
	"animal.sniffer",
	"spotless.check",
	"spotless.apply",
	"license",
	"jacoco",
	"maven.buildNumber",
	"maven.gitcommitid",
	"maven.javadoc",
	"pmd",
	"cpd",
	"spotbugs",
	"forbiddenapis",
	"modernizer",
	"formatter",
	"fmt",
	"impsort",
	"sort"
];
const INIT_SCRIPT = shimPath("java", "firstfail.gradle");
function mavenCommand(context, modules, args) {
	const { snapshot, layout, jdk, invocation } = context;
	const { tree, root } = snapshot;
	const top = foldersUpFrom(layout.home).findLast((folder) => tree.read(posix.join(folder, "pom.xml"))?.includes("<module>")) ?? layout.home;
	const paths = modules.map((module) => posix.relative(top, module) || ".");
	return buildToolCommand({
		tools: ["mvn", ...wrapperOf(context, "mvnw")],
		args: [
			...[
				"-B",
				"-q",
				"-f",
				posix.join(root, top, "pom.xml")
			],
			...[
				"-pl",
				paths.join(","),
				"-am"
			],
			...SKIPPED.map((name) => `-D${name}.skip=true`),
			"-Dmaven.compiler.failOnWarning=false",
			...invocation.flags,
			...args
		],
		cwd: context.cwd ?? top,
		env: {
			...invocation.env,
			JAVA_HOME: jdk.home
		},
		jvmOptions: [...mavenConfig(tree, top, "jvm.config").filter((one) => one.startsWith("-XX:")), ...invocation.toolOptions]
	});
}
function gradleCommand(context, task, env) {
	const { snapshot, layout, jdk, invocation } = context;
	const module = posix.join(snapshot.root, layout.home);
	const uncached = [
		"configuration-cache",
		"unsafe.isolated-projects",
		"caching"
	].map((name) => `-Dorg.gradle.${name}=false`);
	return buildToolCommand({
		tools: [...wrapperOf(context, "gradlew"), "gradle"],
		args: [
			"--no-daemon",
			"-q",
			"-I",
			INIT_SCRIPT,
			"-p",
			module,
			...uncached,
			task,
			...invocation.flags
		],
		cwd: context.cwd ?? layout.home,
		env: {
			...invocation.env,
			...env,
			JAVA_HOME: jdk.home,
			FIRSTFAIL_MODULE: module
		},
		jvmOptions: invocation.toolOptions
	});
}
function wrapperOf({ snapshot: { tree, root }, layout }, name) {
	const path = foldersUpFrom(layout.home).map((folder) => posix.join(folder, name)).find((one) => tree.has(one));
	return path === void 0 ? [] : [posix.join(root, path)];
}
// src/ecosystems/java/install/own-build.ts
const TEST_JAR = /<type>\s*test-jar|<classifier>\s*tests\b/;
const GRADLE_CLASS_PATH = `${WORK_FOLDER}/gradle-class-path.txt`;
function ownBuild$1(context, configured) {
	if (configured !== void 0) {
		const { snapshot, layout, jdk } = context;
		return builtInto(context, [...layout.declared.modules.flatMap((module) => ["target/classes", "build/classes/java/main"].map((path) => posix.join(module, path))), ...antBuildOf(snapshot.tree, layout.home).classFolders], {
			...shellCommand(configured),
			env: { JAVA_HOME: jdk.home }
		});
	}
	return context.layout.tool && {
		Maven: mavenProduction,
		Gradle: gradleProduction,
		Ant: antProduction
	}[context.layout.tool](context);
}
function builtInto({ snapshot, layout }, folders, build, jarLists = []) {
	const libraries = productionLibraries(layout.declared, "next");
	return {
		compilesSources: false,
		classPath: [
			...[...folders, ...layout.resources.main].map((path) => posix.join(snapshot.root, path)),
			...jarLists,
			...libraries ? [listIn(snapshot, libraries)] : []
		],
		tools: libraries ? [libraries] : [],
		build: [build],
		edits: withoutStaleClasses(snapshot, folders),
		outerFiles: {},
		alterations: []
	};
}
function withoutStaleClasses({ tree }, folders) {
	const stale = tree.paths.filter((path) => path.endsWith(".class") && folders.some((folder) => path.startsWith(`${folder}/`)));
	return Object.fromEntries(stale.map((path) => [path, null]));
}
function antProduction(context) {
	const { snapshot, layout } = context;
	const { target, classFolders } = antBuildOf(snapshot.tree, layout.home);
	if (target === void 0) return void 0;
	const jars = `@${posix.join(snapshot.root, SUB_BUILD_JARS)}`;
	const production = builtInto(context, classFolders, antCommand(context, [target], "true"), [jars]);
	const withoutSources = classFolders.filter((folder) => !layout.mainRoots.some((one) => isWithin(one, folder)));
	const edits = {
		...raisedLevels(context),
		...withoutStaleClasses(snapshot, withoutSources)
	};
	return {
		...production,
		tools: [ANT, ...production.tools],
		edits
	};
}
function mavenProduction(context) {
	const { snapshot, layout } = context;
	const { tree } = snapshot;
	const { modules, artifacts } = layout.declared;
	const classFolders = modules.map((module) => posix.join(module, "target/classes"));
	const goals = TEST_JAR.test(layout.declared.text) ? ["-Dmaven.test.skip=true", "test-compile"] : ["process-classes"];
	const production = builtInto(context, classFolders, mavenCommand(context, modules, goals));
	const raised = raisedLevels(context);
	const released = (pom) => pom.replace(/(<artifactId>\s*([^<\s]+)\s*<\/artifactId>\s*<version>)([^<]+-SNAPSHOT)/g, (whole, before, name, version) => artifacts.some(({ artifactId }) => artifactId === name) ? whole : before + releasesFor(version, "next")[0]);
	const poms = tree.paths.filter((path) => posix.basename(path) === "pom.xml").map((path) => [path, released(raised[path] ?? tree.read(path) ?? "")]).filter(([path, text]) => text !== tree.read(path));
	return {
		...production,
		edits: {
			...production.edits,
			...Object.fromEntries(poms)
		},
		alterations: poms.map(([path]) => `Updated source levels or -SNAPSHOT versions in ${path}.`)
	};
}
function gradleProduction(context) {
	const list = posix.join(context.snapshot.root, GRADLE_CLASS_PATH);
	return {
		compilesSources: false,
		classPath: [`@${list}`],
		tools: [],
		build: [gradleCommand(context, "firstfailClassPath", { FIRSTFAIL_CLASS_PATH: list })],
		edits: raisedLevels(context),
		outerFiles: {},
		alterations: []
	};
}
// src/ecosystems/reports/junit.ts
const parser = xmlParser({ htmlEntities: true });
function readJunit(xml) {
	if (!/(?:<\/testsuites?>|<testsuites?\b[^>]*\/>)\s*(?:<!--[\s\S]*-->\s*)?$/.test(xml.slice(-4096))) return { results: [] };
	return { results: orUndefined(() => casesIn(parser.parse(withoutBom(xml)), [])) ?? [] };
}
function casesIn(element, suites) {
	return [
		...elementsAt(element, "testsuites").flatMap((group) => casesIn(group, suites)),
		...elementsAt(element, "testsuite").flatMap((suite) => casesIn(suite, [...suites, text$1(suite, "@name")])),
		...elementsAt(element, "testcase").map((testCase) => resultOf$2(testCase, suites))
	];
}
function resultOf$2(testCase, suites) {
	const title = text$1(testCase, "@name");
	const failures = [...elementsAt(testCase, "failure"), ...elementsAt(testCase, "error")].map(failureOf$5);
	const skipped = elementsAt(testCase, "skipped").length > 0 || /^(?:notrun|disabled)$/.test(text$1(testCase, "@status"));
	const path = [
		text$1(testCase, "@classname") || (suites[0] ?? ""),
		...suites.slice(1),
		title
	];
	return {
		path: [...new Set(path)].filter(Boolean),
		selector: [title],
		status: failures.length > 0 ? "failed" : skipped ? "skipped" : "passed",
		failures
	};
}
function failureOf$5(element) {
	const body = text$1(element, "#text");
	return {
		message: text$1(element, "@message") || body || "The test failed.",
		stack: body,
		isAssertion: /assert/i.test(text$1(element, "@type"))
	};
}
function text$1(element, name) {
	return String(element[name] ?? "");
}
// src/ecosystems/java/own-way/build-reports.ts
const COMPILE_ERROR = /^(?:\[ERROR\] )?(\/.*?\.java):(?:\[(\d+),\d+\] (?:error: )?|(\d+): error: )(.*)/m;
const BUILD_ERROR = /^\[ERROR\] .*|(?<=^\* What went wrong:\n)(?:.+\n){1,4}/m;
const CRASH = /forked VM terminated|error in the forked process|Gradle Test Executor.*exit value/;
const NOT_A_TEST = /^(?:|initializationError|executionError|classMethod)$/;
function readSurefireRun(reports, exitCode, className, context) {
	return reportOf(reports.flatMap((xml) => readJunit(xml).results).map(({ path: [holder = className], selector: [title = ""] = [], status, failures }) => ({
		path: [...simpleNameOf(holder).split("$"), title === holder ? "" : title],
		status,
		failures: failures.map((failure) => failureOf$6(causesIn(failure), context))
	})), exitCode, reports.join("\n"), context);
}
function readGradleRun(report, exitCode, context) {
	return reportOf(readReport$1(report, context).results, exitCode, report, context);
}
function reportOf(reported, exitCode, output, context) {
	const titleOf = ({ path }) => path.at(-1) ?? "";
	const results = reported.filter((result) => !NOT_A_TEST.test(titleOf(result))).map((result) => {
		const [, method = titleOf(result), row = ""] = /^([\p{L}\p{N}_$]+)(?:[({][^)}]*[)}])?(\[.*)?$/su.exec(titleOf(result)) ?? [];
		const title = method + row.replace(/^\[.*\]\((\d+)\)$|^\[(\d+)\]\(.*\)$/s, "[$1$2]");
		return {
			...result,
			path: [...result.path.slice(0, -1), title],
			selector: [method]
		};
	});
	const error = reported.length === 0 && exitCode !== 0 ? buildFailure(output, context) : reported.find((result) => NOT_A_TEST.test(titleOf(result)))?.failures[0];
	return error ? {
		results,
		error
	} : { results };
}
function buildFailure(output, context) {
	if (CRASH.test(output)) return void 0;
	const found = COMPILE_ERROR.exec(output);
	if (found) {
		const [, file = "", mavenLine, javacLine, text = ""] = found;
		const symbol = text.startsWith("cannot find symbol") ? /symbol:\s+(.*)/.exec(output.slice(found.index))?.[1] : "";
		const message = symbol ? `${text}: ${symbol}` : text;
		return compileFailure({
			file,
			line: Number(mavenLine ?? javacLine),
			message
		}, context);
	}
	return {
		message: BUILD_ERROR.exec(output)?.[0].trim() ?? "The build failed before it ran any test.",
		stack: "",
		kind: "missing-api"
	};
}
function causesIn({ message, stack, isAssertion = false }) {
	const causeIn = (text) => {
		const [heading = ""] = text.split(/\r?\n\s+at /, 1);
		const [, type = "Failure", said = ""] = /^([\w$]+(?:\.[\w$]+)+)(?:: ?(.*))?$/s.exec(heading.trim()) ?? [];
		const frames = [...text.matchAll(/^\s+at (?:\S*\/)?([\w.$]+)\.[^.(]+\(([^:)]+):(\d+)\)/gm)];
		return {
			type,
			message: type === "Failure" ? heading : said,
			isAssertion: isAssertion || /Assertion|ComparisonFailure|opentest4j/.test(type),
			frames: frames.map(([, holder = "", file = "", line]) => [
				holder,
				file,
				Number(line)
			])
		};
	};
	const [outer = "", ...inner] = (stack || message).split(/^Caused by: /m);
	return [causeIn(outer), ...inner.map(causeIn)];
}
// src/ecosystems/java/own-way/build-run.ts
function runByBuild(fix, context, index, sources) {
	const { snapshot, layout, invocation } = context;
	const options = [...invocation.testOptions, ...jvmOptionsIn(fix.project.runner.args)];
	const reading = reportContextOf(fix, snapshot.root, index, sources);
	const bySurefire = (className, methods, hasNested) => {
		const filter = methods.length > 0 ? `#${methods.map((name) => `${name}*`).join("+")}` : "";
		const args = [
			`-Dtest=${(hasNested ? [className, `${className}$*`] : [className]).map((name) => name + filter).join(",")}`,
			"-DfailIfNoTests=false",
			"-Dsurefire.failIfNoSpecifiedTests=false",
			"-Dsurefire.rerunFailingTestsCount=0",
			"-DtrimStackTrace=false",
			...options.length > 0 ? [`-Dmaven.surefire.debug=${options.map((one) => `"${one}"`).join(" ")}`] : [],
			"test"
		];
		return {
			command: mavenCommand(context, [layout.home], args),
			reportPath: posix.join(snapshot.root, layout.home, "target/*-reports/**/TEST-*.xml"),
			read: (reports, exitCode) => readSurefireRun(reports, exitCode, className, reading)
		};
	};
	const byGradle = (className, methods, { file, scratch }) => {
		const reportPath = posix.join(scratch, "report.jsonl");
		const patterns = [className, `${className}$*`].flatMap((name) => methods.length > 0 ? methods.map((method) => `${name}.${method}*`) : [name]);
		return {
			command: gradleCommand(context, "firstfailTest", {
				FIRSTFAIL_SOURCE_SET: /(?:^|\/)src\/(\w+)\//.exec(file)?.[1] ?? "test",
				FIRSTFAIL_TESTS: patterns.join("\n"),
				FIRSTFAIL_TEST_OPTIONS: options.join("\n"),
				FIRSTFAIL_REPORT: reportPath
			}),
			reportPath,
			read: ([report = ""], exitCode) => readGradleRun(report, exitCode, reading)
		};
	};
	return (request) => {
		const text = sources.get(request.file) ?? "";
		const className = classNameOf(request.file, text);
		const methods = methodsOf(request).every((name) => /^[\p{L}\p{N}_$]+$/u.test(name)) ? methodsOf(request) : [];
		return layout.tool === "Maven" ? bySurefire(className, methods, /\b(?:Nested|Enclosed)\b/.test(text)) : byGradle(className, methods, request);
	};
}
// src/ecosystems/java/own-way/build-recipes.ts
const UNNEEDED_LIST = `${WORK_FOLDER}/unneeded`;
const FOUND_BY_SCANNING = /^@(?!SuppressWarnings|Deprecated|FunctionalInterface|Retention|Target|Documented)\w/m;
function buildRecipes(fix, context, index, versions) {
	const { snapshot, layout, jdk } = context;
	const { install, build, testBuild } = fix.project.overrides;
	const production = ownBuild$1(context, build);
	if (!production || layout.tool === "Ant") return [];
	const ownRoots = index.all.filter(({ path }) => fix.files.includes(path)).map(({ root }) => root);
	const testSide = index.all.filter(({ isTest, root, path }) => isTest && (ownRoots.includes(root) || root.endsWith("src/test/java")) && !path.endsWith("-info.java"));
	const unnamed = foundWithoutName(snapshot.tree, index, testSide, layout.resources.test);
	const recipeOf = (tests, kept, changes = {}) => {
		const rewritten = [...tests.sources].filter(([path, text]) => text !== snapshot.tree.read(path) && (fix.files.includes(path) || !kept.has(path)));
		const edits = {
			...production.edits,
			...Object.fromEntries(rewritten)
		};
		const unneeded = testSide.map(({ path }) => path).filter((path) => !tests.sources.has(path) && !kept.has(path));
		return recipeWith({
			variant: tests.id,
			identity: createHash("sha256").update(JSON.stringify([
				"build",
				edits,
				unneeded
			])).digest("hex"),
			helpsWith: tests.helpsWith,
			alterations: [...tests.alterations, ...production.alterations],
			advice: adviceFor(jdk, declaredLevel(layout.declared.text) ?? fix.level),
			edits,
			install: configuredInstall(install),
			outerFiles: { [UNNEEDED_LIST]: unneeded.join("\0") },
			build: [shellCommand(`xargs -0 rm -f -- < ${UNNEEDED_LIST}`), ...production.build],
			testBuild: testBuild === void 0 ? [] : [shellCommand(testBuild)],
			run: runByBuild(fix, context, index, tests.sources),
			...changes
		});
	};
	const [first] = versions;
	return [
		...versions.map((tests) => recipeOf(tests, unnamed)),
		recipeOf(first, new Set(), {
			variant: "named helpers",
			helpsWith: ["test-build"]
		}),
		recipeOf(first, new Set(testSide.map(({ path }) => path)), {
			variant: "all tests",
			helpsWith: ["test-build", "run"]
		})
	];
}
function foundWithoutName(tree, index, testSide, resourceFolders) {
	const settings = tree.paths.filter((path) => resourceFolders.some((folder) => path.startsWith(`${folder}/`))).filter((path) => path.includes("/META-INF/") || /^\.(?:xml|properties|ya?ml)$/.test(posix.extname(path)));
	const listed = new Set(settings.flatMap((path) => tree.read(path)?.match(/\w+(?:\.\w+)+/g) ?? []));
	const found = new Set(testSide.filter(({ name, path }) => {
		const text = tree.read(path) ?? "";
		return (listed.has(name) || FOUND_BY_SCANNING.test(text) && !/^(?:public )?abstract /m.test(codeOf(text))) && !isTestClass(path, text);
	}));
	for (const { path } of found) for (const used of classesNamedIn(tree.read(path) ?? "", index)) if (used.isTest) found.add(used);
	return new Set([...found].map(({ path }) => path));
}
// src/ecosystems/java/recipes.ts
const PREVIOUS_RELEASES = "previous releases";
async function recipesFor$2(fix, strategy, snapshot, firstVariant) {
	const { files, project } = fix;
	const [file = ""] = files;
	const index = indexClasses(snapshot.tree, file, project.isTestSide);
	const versions = await testVersionsOf(fix, snapshot, index);
	const [tests] = versions;
	const layout = layoutOf$2(snapshot.tree, index, file, {
		...tests,
		runner: project.runner.name
	});
	const isSameTool = layout.tool === fix.layout.tool;
	const toolArguments = joinedFlags(project.runner.args).filter((arg) => arg.startsWith("-D") || isSameTool && !isJvmOption(arg));
	const context = {
		snapshot,
		layout,
		jdk: strategy.jdk,
		invocation: {
			...strategy.invocation,
			flags: [...isSameTool ? strategy.invocation.flags : [], ...toolArguments]
		},
		cwd: existingFolder(snapshot.tree, project.runner.cwd)
	};
	const produce = (where) => strategy.runsOwnBuild ? ownBuild$1(where, project.overrides.build) : directProduction(where, "next");
	const production = produce(context);
	const onNearestJdk = {
		...context,
		jdk: oldestJdkFor(declaredLevel(layout.declared.text) ?? fix.level, fix.jdks) ?? context.jdk
	};
	const newest = fix.level === void 0 ? oldestJdkFor(Number.POSITIVE_INFINITY, fix.jdks) : void 0;
	const onNewestJdk = {
		...context,
		jdk: newest ?? context.jdk
	};
	const buildStops = ["install", "source-build"];
	const fallback = (variant, note, built) => {
		return {
			variant,
			helpsWith: buildStops,
			tests,
			context,
			production: built,
			note
		};
	};
	const previous = strategy.runsOwnBuild ? production : directProduction(context, "previous");
	const recipes = [
		...versions.map((one) => ({
			variant: one.id,
			helpsWith: one.helpsWith,
			tests: one,
			context,
			production
		})),
		fallback(PREVIOUS_RELEASES, "Took the release before each -SNAPSHOT dependency.", previous),
		{
			...fallback("nearest JDK", `Used JDK ${onNearestJdk.jdk.version[0]}.`, produce(onNearestJdk)),
			helpsWith: [...buildStops, "run"],
			context: onNearestJdk
		},
		fallback("own build", `Built the production code with ${layout.tool}.`, ownBuild$1(context, project.overrides.build)),
		{
			...fallback("newest JDK", `Used JDK ${onNewestJdk.jdk.version[0]}.`, produce(onNewestJdk)),
			helpsWith: ["source-build", "test-build"],
			context: onNewestJdk
		}
	].flatMap((one) => one.production ? [recipeOf$2(fix, index, one, one.production, strategy.settings)] : []);
	if (!strategy.isRunByBuild) return withFirst(recipes, firstVariant);
	const launched = recipes.map((recipe) => ({
		...recipe,
		variant: `launcher, ${recipe.variant}`,
		helpsWith: recipe.variant === tests.id ? [
			...buildStops,
			"test-build",
			"run"
		] : recipe.helpsWith,
		alterations: [...recipe.alterations, `Ran the test without ${fix.layout.tool}.`]
	}));
	return withFirst([...buildRecipes(fix, context, index, versions), ...launched], firstVariant);
}
function recipeOf$2(fix, index, { variant, helpsWith, tests, context, note }, production, settings) {
	const { snapshot, layout, jdk } = context;
	const { install, testBuild } = fix.project.overrides;
	const carry = fix.testJars.filter((path) => !snapshot.tree.has(path));
	const spare = fix.libraries && productionLibraries(fix.layout.declared, "next");
	const own = spare && production.tools.find(({ key }) => key === spare.key);
	const libraries = [...production.classPath.filter((entry) => !own || entry !== listIn(snapshot, own)), ...fix.libraries ? [listIn(snapshot, fix.libraries)] : []];
	const jars = [...layout.jars, ...carry];
	const plan = planOf$1({
		fix,
		context,
		index,
		sources: tests.sources,
		production,
		settings,
		libraries,
		jars
	});
	const rewritten = [...tests.sources].filter(([path, text]) => text !== snapshot.tree.read(path));
	const edits = {
		...production.edits,
		...Object.fromEntries(rewritten)
	};
	const usesReleases = variant !== PREVIOUS_RELEASES && hasSnapshotVersions(layout.declared);
	const steps = [
		jdk.home,
		production.tools,
		production.build.length,
		production.compilesSources,
		edits
	];
	return recipeWith({
		variant,
		identity: createHash("sha256").update(JSON.stringify(steps)).digest("hex"),
		helpsWith,
		alterations: [
			...tests.alterations,
			...production.alterations,
			...usesReleases ? ["Took releases for the -SNAPSHOT dependencies."] : [],
			...note ? [note] : []
		],
		advice: adviceFor(jdk, declaredLevel(layout.declared.text) ?? fix.level),
		carry,
		edits,
		tools: [
			compiledShims(jdk),
			...fix.libraries ? [fix.libraries] : [],
			...production.tools.filter((tools) => tools !== own)
		],
		install: configuredInstall(install) ?? production.install,
		outerFiles: {
			...production.outerFiles,
			...plan.files
		},
		build: [...production.build, plan.compile],
		testBuild: testBuild === void 0 ? [] : [shellCommand(testBuild)],
		run: plan.run
	});
}
// src/ecosystems/java/suites.ts
const LAUNCHERS = ["junit", "testng"];
const BUILD_TOOLS = ["maven", "gradle"];
const TEST_LIBRARY = /junit|hamcrest|testng|jcommander|assertj|fest-|mockito|easymock|truth|opentest4j|apiguardian|(?:^|\/)tests?\//;
const javaEcosystem = {
	runners: [...LAUNCHERS, ...BUILD_TOOLS],
	isTestFile(path, { fix, isTestSide }) {
		if (!path.endsWith(".java") || !isTestSide(path) || path.includes("/resources/")) return false;
		return isTestClass(path, fix.read(path) ?? "");
	},
	async suites(files, project) {
		const jdks = (await project.toolchains(findJdks)).filter(isUsable);
		const runner = javaEcosystem.runners?.find((name) => name === project.runner.name);
		const classes = files.map((file) => {
			const index = indexClasses(project.fix, file, project.isTestSide);
			const used = frameworkOf(inheritanceChainOf(file, project.fix, index));
			return {
				file,
				index,
				framework: file === project.script ? used ?? PLAIN_MAIN : frameworkFor(runner, used),
				root: index.all.find(({ path }) => path === file)?.root
			};
		});
		const suites = [...groupBy(classes, ({ framework, root }) => `${framework?.adapter} ${root}`).values()].map((group) => {
			const own = group.map(({ file }) => file);
			const last = group.at(-1);
			if (!last?.framework) return {
				files: own,
				imported: [],
				harnesses: []
			};
			return suiteOf$3({
				files: own,
				index: last.index,
				framework: last.framework,
				project,
				jdks
			});
		});
		return Promise.all(suites);
	}
};
async function suiteOf$3(group) {
	const { files, index, framework, project, jdks } = group;
	const [file = ""] = files;
	const read = async (path) => project.fix.read(path);
	const sources = await testSourcesOf({
		files,
		index,
		read,
		methods: void 0
	});
	const texts = [...sources.values()];
	const used = [...new Set(texts.flatMap((text) => classesNamedIn(text, index)))].filter(({ isTest }) => !isTest);
	const layout = layoutOf$2(project.fix, index, file, {
		sources,
		used,
		runner: project.runner.name
	});
	const level = declaredTestLevel(layout.declared.text) ?? declaredLevel(layout.declared.text) ?? levelOfTheTime(project.toolsDate);
	const isSelfContained = layout.declared.dependencies.length === 0 && layout.jars.some((path) => framework.jar.test(path));
	const edited = [...sources.keys()].filter((path) => project.changed.includes(path));
	const fix = {
		...group,
		layout,
		level,
		atBase: new Map(await Promise.all(edited.map(async (path) => [path, await project.readAtBase(path)]))),
		libraries: isSelfContained ? void 0 : testLibraries(layout.declared, framework, texts.join("\n")),
		testJars: layout.jars.filter((path) => TEST_LIBRARY.test(path))
	};
	const jdk = preferredJdk(level, jdks) ?? missingJdk();
	const harnesses = strategiesTo(fix, jdk).map((strategy) => ({
		exitCodeOnly: framework === PLAIN_MAIN,
		...strategy.ownWay ? { ownWay: strategy.ownWay } : {},
		recipes: (snapshot, firstVariant) => recipesFor$2(fix, strategy, snapshot, firstVariant)
	}));
	const detected = [
		{
			what: "Runner",
			value: framework.adapter,
			source: file
		},
		{
			what: "Toolchain",
			value: `JDK ${jdk.version[0]}`,
			source: jdk.home
		},
		...layout.tool ? [{
			what: "Build",
			value: layout.tool,
			source: `the module in ${layout.home}`
		}] : []
	];
	return {
		files,
		imported: [...sources.keys(), ...used.map(({ path }) => path)],
		harnesses,
		detected,
		conditions: jdks
	};
}
function strategiesTo(fix, jdk) {
	if (fix.project.script) return leanStrategies(fix, jdk);
	const { name = "", args } = fix.project.runner;
	const own = ownStrategies(fix, jdk);
	const byBuild = own.filter(({ isRunByBuild }) => isRunByBuild);
	if (LAUNCHERS.includes(name)) return [...leanStrategies(fix, jdk), ...own.filter((one) => !one.isRunByBuild)];
	return (BUILD_TOOLS.includes(name) || !joinedFlags(args).every(isJvmOption)) && byBuild.length > 0 ? byBuild : [...leanStrategies(fix, jdk), ...own];
}
function leanStrategies({ project, layout, level, jdks }, jdk) {
	const choices = [...new Set([jdk, oldestJdkFor(level, jdks) ?? jdk])];
	const ways = project.overrides.build !== void 0 ? [true] : layout.tool ? [false, true] : [false];
	const lean = {
		invocation: PLAIN_INVOCATION,
		settings: NO_SETTINGS
	};
	return choices.flatMap((one) => ways.map((runsOwnBuild) => ({
		...lean,
		jdk: one,
		runsOwnBuild
	})));
}
function missingJdk() {
	throw new MachineError("These tests need a JDK, version 8 or newer. Install one, or name its folder with --toolchains.");
}
// src/ecosystems/java/java.ts
const java = {
	sourceFiles: { Java: /\.java$/ },
	paths: {
		manifest: /(?:^|\/)(?:pom\.xml|build\.gradle(?:\.kts)?)$/,
		testFolder: /^src\/[a-z]+Test$/,
		alwaysProduction: /^(?!(?:.*\/)?src\/test\/)(?:.*\/)?src\/main\/(?:java|resources)\//s
	},
	toolchain: JDK_SOURCE,
	syntax: JAVA_SYNTAX,
	tests: JAVA_TESTS,
	ecosystem: javaEcosystem,
	variables: [/^(?:JAVA_HOME\w*|M2_HOME|(?:GRADLE|MAVEN)_USER_HOME|MVNW_REPOURL|MAVEN_ARGS)$/, /^(?:(?:JAVA_TOOL|JDK_JAVA|_JAVA)_OPTIONS|(?:JAVA|MAVEN|GRADLE|ANT)_OPTS)$/],
	programs: [
		"java",
		"mvn",
		"gradle",
		"ant"
	],
	setup({ find }) {
		if (!find("pom.xml", "build.gradle", "build.gradle.kts")) return void 0;
		const file = find(".java-version");
		return {
			name: "Java",
			steps: [{
				uses: "actions/setup-java@v5",
				with: {
					distribution: "temurin",
					[file ? "java-version-file" : "java-version"]: file ?? "17"
				}
			}],
			isLast: true
		};
	},
	async placeScript({ path, text }) {
		const code = codeOf(text);
		const [, name] = /\bpublic\s+(?:final\s+)?class\s+(\w+)/.exec(code) ?? /\bclass\s+(\w+)/.exec(code) ?? [];
		const folder = posix.join("firstfail-script", packageIn(text).replaceAll(".", "/"));
		return {
			path: posix.join(folder, name ? `${name}.java` : posix.basename(path)),
			text
		};
	},
	mutation: { buildErrors: {
		"control-flow": /not have been initiali[sz]ed|never thrown|unreported exception/i,
		syntax: /illegal (?:start|character)|not a statement|end of file while parsing/i,
		type: /bad operand|incomparable|cannot be (?:applied|dereferenced)|no suitable/i
	} }
};
// src/ecosystems/javascript/syntax.ts
const SCRIPT_SYNTAX = {
	grammars: {
		"tree-sitter-javascript/tree-sitter-javascript.wasm": /\.(?:[cm]?js|jsx)$/,
		"tree-sitter-typescript/tree-sitter-typescript.wasm": /\.[cm]?ts$/,
		"tree-sitter-typescript/tree-sitter-tsx.wasm": /\.tsx$/
	},
	nodeTypes: {
		function: /^(?:function(?:_expression)?|generator_function(?:_declaration)?|arrow_function)$/,
		operation: /^augmented_assignment_expression$/,
		loop: /^for_in_statement$/,
		statementList: /^(?:statement_block|switch_default)$/,
		container: /^(?:class|abstract_class_declaration|internal_module)$/,
		inert: /^(?:type_annotation|literal_type)$/
	},
	mark(path) {
		const folder = JSON.stringify(path);
		return `if(!Object(Function)[${folder}]){Object(Function)[${folder}]=1;try{Function("p","(process.getBuiltinModule?process.getBuiltinModule('fs'):process.mainModule.require('fs')).mkdirSync(p)")(${folder})}catch(_){}};`;
	},
	blockFor: ({ field, type, parent }, mark) => field === "body" && parent?.type === "arrow_function" && type !== "statement_block" ? [`{${mark} return (`, ");}"] : void 0,
	reexport(name, relativePath, model) {
		const specifier = JSON.stringify(relativePath.replace(/^(?!\.\.\/)/, "./").replace(/\.ts$/, ".js"));
		return /^export /m.test(model) ? `export { ${name} } from ${specifier};` : `module.exports.${name} = require(${specifier}).${name};`;
	},
	keywords: { group: "class" }
};
const parseScript = parserOf(SCRIPT_SYNTAX);
// src/ecosystems/javascript/adapt/slice-rules.ts
const TEST_CALLEE = /^(?:\w+\.)?(?:describe|context|suite|it|test|specify|tape)(?:\.(?:serial|concurrent|sequential))?$/;
const ASSERTION = /^(?:await\s+)?(?:assert\b|expect\b|s*\d*t\.(?!end|plan|test|teardown|timeout|mock)\w+\()|\.should\b/;
const NAMED = ["function_declaration", "class_declaration"];
const VARIABLES = ["lexical_declaration", "variable_declaration"];
const filler$1 = () => ";";
const RULES$1 = {
	declarations: (file) => [...testsIn$3(file), ...partsOf$1(file.root).flatMap(topLevelDeclaration)],
	filler: filler$1
};
const SCRIPT_TESTS = {
	parse: parseScript,
	testsIn(file, selected) {
		const titles = new Set(selected.map((test) => titlesOf(test).at(-1)));
		return testsIn$3(file).flatMap(({ title = "", node }) => titles.has(title) ? [[title, node]] : []);
	},
	assertionKinds: () => [isAssertion$2],
	filler: filler$1,
	aroundTextWithoutSpace: ["String(", ").replace(/\\s/g, '')"],
	overrides: { [olderAssertions.id]: { id: "new assertions" } }
};
function sliceTo$1(file, tests) {
	const titles = new Set(tests.flatMap(titlesOf));
	return sliceFile(file, RULES$1, ({ title }) => title !== void 0 && titles.has(title));
}
function titlesOf({ name }) {
	return name.replace(/ #\d+$/, "").split(" > ");
}
function testsIn$3(file) {
	return descendantsOf(file.root, "expression_statement").flatMap((node) => {
		const [expression] = partsOf$1(node);
		const call = expression?.type === "await_expression" ? partsOf$1(expression)[0] : expression;
		const [first] = partsOf$1(fieldOf(call, "arguments"));
		return TEST_CALLEE.test(fieldOf(call, "function")?.text ?? "") && first?.type === "string" ? [{
			node,
			names: [],
			title: first.text.slice(1, -1).replace(/\\(['"\\])/g, "$1")
		}] : [];
	});
}
function isAssertion$2(node) {
	return node.type === "expression_statement" && ASSERTION.test(node.text.split("\n", 1)[0] ?? "");
}
function topLevelDeclaration(node) {
	const bindings = bindingsOf(node).flatMap((binding) => descendantsOf(binding).filter(isIdentifier));
	return bindings.length > 0 ? [{
		node,
		names: bindings.map(({ text }) => text)
	}] : [];
}
function bindingsOf(node) {
	if (node.type === "import_statement") return partsOf$1(node).filter(({ type }) => type === "import_clause");
	return (NAMED.includes(node.type) ? [node] : VARIABLES.includes(node.type) ? partsOf$1(node) : []).flatMap((holder) => fieldOf(holder, "name") ?? []);
}
// src/ecosystems/javascript/install/find-nodes.ts
function findNodes(host) {
	const { HOME = "", NVM_DIR = join(HOME, ".nvm") } = host.variables;
	const prefixes = [...host.installFolders(/^node$/), ...host.children(join(NVM_DIR, "versions/node"))];
	const folders = [...host.path, ...prefixes.map((prefix) => join(prefix, "bin"))];
	const askNode = async (program) => {
		const stated = /^v(\d[\d.]*)/.exec((await host.ask(program, ["--version"])).stdout)?.[1];
		return stated ? {
			version: versionOf(stated),
			home: dirname(dirname(program)),
			program
		} : void 0;
	};
	return Promise.all(host.realPaths(folders.map((folder) => join(folder, "node"))).map(askNode));
}
// src/ecosystems/javascript/install/node-source.ts
const OLDEST_MAJOR = 12;
const PINNED = /^v?(\d+)[\d.]*\s*$/m;
const FROM_NPM = "npm install --no-save --prefix \"$1\" \"node@$2\" && ln -s node_modules/node \"$1/env\"";
const NODE_SOURCE = {
	finder: findNodes,
	isTakenFromPath: true,
	releaseOf: ({ version }) => version[0],
	nameOf: (major) => `Node ${major}`,
	files: [
		".nvmrc",
		".node-version",
		"package.json"
	],
	required(text) {
		const major = (/"node"\s*:\s*"[>=^~ ]*v?(\d+)/.exec(text) ?? PINNED.exec(text))?.[1];
		return major === void 0 ? void 0 : 2 * Math.ceil(Number(major) / 2);
	},
	setupInput: {
		name: "node-version",
		release: /^v?(\d+)/
	},
	ofItsDay: (text, date) => Math.max(OLDEST_MAJOR, Number(PINNED.exec(text)?.[1] ?? 2 * (Number(date.slice(0, 4)) - 2013))),
	tolerance: 5,
	downloads: (major, folder) => [...fromCondaForge(`nodejs=${major}`, folder), [
		"sh",
		"-c",
		FROM_NPM,
		"sh",
		folder,
		String(major)
	]]
};
// src/ecosystems/javascript/imports/imports.ts
var import_lib = require_lib();
const SCRIPT_FILE = /(?<!\.d)\.[cm]?[jt]sx?$/;
const TYPESCRIPT_FILE = /\.[cm]?tsx?$/;
const LARGEST_PARSED = 1048576;
const MAX_REMEMBERED$2 = 4e3;
const LOADERS = new Set([
	"require",
	"resolve",
	"requireActual",
	"importActual",
	"mock",
	"doMock",
	"proxyquire"
]);
const MAY_IMPORT = new RegExp(`\\b(?:import|from|${[...LOADERS].join("|")})\\b(?:[\\s()]*["'/]|\\s*<)`, "g");
const remembered = new h({ max: MAX_REMEMBERED$2 });
function importsOf$1(path, text) {
	if (text.length > LARGEST_PARSED) return [];
	const known = remembered.get(text);
	if (known) return known;
	const found = new Set();
	const pending = [syntaxTreeOf(path, upToLastImport(text)) ?? syntaxTreeOf(path, text)];
	while (pending.length > 0) {
		const node = pending.pop();
		if (typeof node !== "object" || node === null) continue;
		const specifier = specifierIn(node)?.value;
		if (typeof specifier === "string") found.add(specifier);
		for (const key in node) {
			const child = node[key];
			if (typeof child === "object" && key !== "loc") pending.push(child);
		}
	}
	const specifiers = [...found].reverse();
	remembered.set(text, specifiers);
	return specifiers;
}
function upToLastImport(text) {
	const last = [...text.matchAll(MAY_IMPORT)].at(-1);
	const end = last ? text.indexOf("\n", last.index + last[0].length) : 0;
	return end < 0 ? text : text.slice(0, end);
}
function syntaxTreeOf(path, text) {
	const plugins = [
		...TYPESCRIPT_FILE.test(path) ? ["typescript"] : ["flow"],
		"decorators-legacy",
		.../ts$/.test(path) ? [] : ["jsx"]
	];
	try {
		return import_lib.parse(text, {
			sourceType: "unambiguous",
			errorRecovery: true,
			attachComment: false,
			createImportExpressions: true,
			plugins
		}).program;
	} catch {
		return;
	}
}
function specifierIn(node) {
	if (node.importKind === "type" || node.exportKind === "type") return void 0;
	if (node.type === "TSExternalModuleReference") return node.expression;
	if (node.type !== "CallExpression") return node.source;
	const name = node.callee?.name ?? node.callee?.property?.name ?? "";
	const isPathResolve = name === "resolve" && node.callee?.object?.name !== "require";
	return LOADERS.has(name) && !isPathResolve ? node.arguments?.[0] : void 0;
}
// src/ecosystems/javascript/manifest/packages.ts
var import_dist = __toESM(require_dist(), 1);
function layoutOf$1(tree, testFile) {
	const above = foldersAbove(testFile).filter((dir) => tree.has(manifestPath$1(dir))).map((dir) => readPackage(tree, dir));
	const isPackage = ({ manifest }) => Object.keys(manifest).some((key) => !/^(?:type|private)$/.test(key));
	const tested = above.find(isPackage) ?? readPackage(tree, ".");
	const candidates = [...above, readPackage(tree, ".")].filter(({ dir }) => isWithin(tested.dir, dir));
	for (const root of candidates) {
		const members = workspaceFolders(tree, root);
		if (members.length === 0 || root.dir !== tested.dir && !members.includes(tested.dir)) continue;
		return {
			tested,
			root,
			packages: [root, ...members.map((dir) => readPackage(tree, dir))]
		};
	}
	if (![
		"scripts",
		"dependencies",
		"devDependencies"
	].some((key) => key in tested.manifest) && above.some((other) => !isWithin(other.dir, tested.dir))) return layoutOf$1(tree, tested.dir);
	return {
		tested,
		root: tested,
		packages: [tested]
	};
}
function workspaceClosure({ tested, packages }, alsoNamed = []) {
	const seen = new Set();
	const ordered = [];
	const visit = (current, extra) => {
		if (seen.has(current.dir)) return;
		seen.add(current.dir);
		const names = [...Object.keys(current.runtime), ...extra];
		for (const other of packages) if (other.name && names.includes(other.name)) visit(other, []);
		ordered.push(current);
	};
	visit(tested, alsoNamed);
	return ordered;
}
function manifestPath$1(dir) {
	return posix.join(dir, "package.json");
}
function packageNameOf(specifier) {
	return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
}
function readPackage(tree, dir) {
	const manifest = parseLeniently$1(tree.read(manifestPath$1(dir)), JSON.parse);
	return {
		dir,
		name: typeof manifest.name === "string" && /^(?:@[\w.-]+\/)?\w[\w.-]*$/.test(manifest.name) ? manifest.name : void 0,
		manifest,
		scripts: textsOf$1(manifest.scripts),
		runtime: {
			...textsOf$1(manifest.optionalDependencies),
			...textsOf$1(manifest.dependencies)
		},
		development: {
			...textsOf$1(manifest.peerDependencies),
			...textsOf$1(manifest.devDependencies)
		}
	};
}
function textsOf$1(value) {
	const entries = Object.entries(tableAt(value)).filter(([, text]) => typeof text === "string");
	return Object.fromEntries(entries);
}
function workspaceFolders(tree, root) {
	const pnpm = parseLeniently$1(tree.read(posix.join(root.dir, "pnpm-workspace.yaml")), import_dist.parse);
	const { workspaces } = root.manifest;
	const globs = ([
		pnpm.packages,
		tableAt(workspaces).packages,
		workspaces
	].find(Array.isArray) ?? []).map((glob) => String(glob).replace(/^(!?)\.\/|\/$/g, "$1")).filter(Boolean);
	const ignore = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
	const included = globs.filter((glob) => !glob.startsWith("!"));
	if (included.length === 0) return [];
	const isMember = (0, import_picomatch.default)(included, { ignore: [...ignore, "**/node_modules/**"] });
	return tree.paths.filter((path) => path.endsWith("/package.json") && isWithin(path, root.dir)).map((path) => posix.dirname(path)).filter((dir) => dir !== root.dir && isMember(posix.relative(root.dir, dir)));
}
// src/ecosystems/javascript/imports/closure.ts
const MAX_FILES$7 = 2e3;
const EXTENSIONS = [
	".js",
	".ts",
	".tsx",
	".jsx",
	".cjs",
	".mjs",
	".cts",
	".mts",
	".json"
];
const STANDARD_CONDITIONS = [
	"node",
	"require",
	"import",
	"default"
];
function closureOf$1(tree, layout, starts) {
	const files = new Set(starts);
	const closure = {
		files: [],
		packages: new Map(),
		absent: [],
		absentEntries: []
	};
	const follow = (targets, absent) => {
		const found = targets.flatMap((target) => resolveFile(tree, target) ?? []);
		for (const path of found) if (files.size < MAX_FILES$7) files.add(path);
		if (found.length === 0) absent.push(...targets.slice(0, 1));
	};
	for (const file of files) for (const specifier of SCRIPT_FILE.test(file) ? importsOf$1(file, tree.read(file) ?? "") : []) {
		if (specifier.startsWith(".")) {
			const path = posix.join(posix.dirname(file), specifier).replace(/\/$/, "");
			const folder = tree.has(posix.join(path, "package.json")) ? readPackage(tree, path) : void 0;
			follow(folder ? [mainOf(folder)] : [path], closure.absent);
			continue;
		}
		const name = isBuiltin(specifier) ? specifier : packageNameOf(specifier);
		closure.packages.set(name, [...closure.packages.get(name) ?? [], file]);
		const own = layout.packages.find((candidate) => candidate.name === name);
		if (!own) continue;
		const subpath = `.${specifier.slice(name.length)}`;
		follow(entriesOf(own, subpath, STANDARD_CONDITIONS), closure.absentEntries);
		follow(entriesOf(own, subpath, sourceConditions([own])), []);
	}
	return {
		...closure,
		files: [...files]
	};
}
function resolveFile(tree, path) {
	const compiledFrom = /\.[cm]?jsx?$/.test(path) ? [path.replace(/js(x?)$/, "ts$1"), path.replace(/js$/, "tsx")] : [];
	const completions = EXTENSIONS.flatMap((extension) => [path + extension, posix.join(path, `index${extension}`)]);
	return [
		path,
		...compiledFrom,
		...completions
	].find((candidate) => tree.has(candidate));
}
function sourceConditions(packages) {
	const within = (value) => Object.entries(tableAt(value)).flatMap(([key, target]) => {
		if (typeof target !== "string") return within(target);
		return !key.startsWith(".") && key !== "types" && !STANDARD_CONDITIONS.includes(key) && /(?<!\.d)\.[cm]?tsx?$/.test(target) ? [key] : [];
	});
	return [...new Set(packages.flatMap(({ manifest }) => within(manifest.exports)))];
}
function mainOf({ dir, manifest }) {
	return posix.join(dir, typeof manifest.main === "string" ? manifest.main : "index.js");
}
function entriesOf(own, subpath, conditions) {
	const { exports } = own.manifest;
	if (exports === void 0) return [subpath === "." ? mainOf(own) : posix.join(own.dir, subpath)];
	const bySubpath = Object.keys(tableAt(exports)).some((key) => key.startsWith("."));
	const targetsIn = (value) => typeof value === "string" ? [value] : Object.entries(tableAt(value)).flatMap(([key, inner]) => conditions.includes(key) ? targetsIn(inner) : []);
	return Object.entries(bySubpath ? tableAt(exports) : { ".": exports }).flatMap(([key, value]) => {
		const [prefix = "", suffix] = key.split("*");
		if (suffix === void 0 ? key !== subpath : !(subpath.startsWith(prefix) && subpath.endsWith(suffix))) return [];
		const matched = subpath.slice(prefix.length, subpath.length - (suffix ?? "").length);
		return targetsIn(value).map((target) => posix.join(own.dir, target.replaceAll("*", matched)));
	});
}
// src/ecosystems/javascript/imports/shipped.ts
const ENTRY_FIELDS = [
	"main",
	"module",
	"browser",
	"source",
	"bin",
	"exports"
];
const OUTPUT_FOLDER$1 = /(?<=^|\/)(?:dist|build|lib|out|esm?|cjs)\/(?:(?:esm?|cjs|commonjs)\/)?/;
const RELATIVE_IMPORT = /\b(?:from|import|require)[\s(]*['"](\.{1,2}(?:\/[^'"\n]*)?)['"]/g;
const HAS_TESTS = /^\s*(?:describe|it|test|suite)(?:\.\w+)*\(\s*['"`]/m;
const USES_TEST_TOOLS = /['"](?:vitest|@jest\/globals|(?:node|bun):test|chai|sinon|msw|@testing-library\/[\w-]+)['"/]|\bjest\.\w+\(/;
const SERVES_TESTS$1 = /(?:^|[/._-])(?:test(?:s|ing)?|mocks?|fakes?|stories|bench\w*|fixtures?|cy)[/._-]/i;
const ONLY_FOR_TESTS = /(?:^|\/)__\w+__\//;
async function usedInProduction$1(fix, byName) {
	const isMistaken = (path) => !byName.isProduction(path);
	const isOurs = (path) => !path.includes("node_modules/");
	const codeOf = (path) => fix.read(path)?.split("if (import.meta.vitest)", 1)[0] ?? "";
	const imported = (path) => {
		const code = SCRIPT_FILE.test(path) ? codeOf(path) : "";
		return [...code.matchAll(RELATIVE_IMPORT)].flatMap(([, specifier = ""]) => {
			const target = resolveFile(fix, posix.join(posix.dirname(path), specifier));
			return target && (!isMistaken(target) || importsOf$1(path, code).includes(specifier)) ? [target] : [];
		});
	};
	const entries = fix.paths.filter((path) => posix.basename(path) === "package.json" && byName.isImplementation(besides(path))).filter(isOurs).flatMap((path) => entryFiles(fix, readPackage(fix, posix.dirname(path))));
	const reached = new Set();
	const follow = (starts) => {
		const pending = [...starts];
		for (let path = pending.pop(); path !== void 0; path = pending.pop()) {
			if (reached.has(path) || isMistaken(path) && HAS_TESTS.test(codeOf(path))) continue;
			reached.add(path);
			pending.push(...imported(path));
		}
	};
	follow(entries);
	const otherSource = fix.paths.filter((path) => SCRIPT_FILE.test(path) && !reached.has(path) && isOurs(path) && byName.isProductCode(path) && byName.isImplementation(path) && !SERVES_TESTS$1.test(path));
	for (const path of otherSource) {
		const isPartOfIt = (target) => !byName.isTestSide(target) || !ONLY_FOR_TESTS.test(target) && sharesSourceFolder(fix, path, target);
		const targets = imported(path).filter((target) => isMistaken(target) && isPartOfIt(target));
		if (targets.length > 0 && ![HAS_TESTS, USES_TEST_TOOLS].some((sign) => sign.test(codeOf(path)))) follow(targets);
	}
	return [...reached].filter(isMistaken);
}
function besides(manifest) {
	return posix.join(posix.dirname(manifest), "index.js");
}
function entryFiles(fix, { dir, manifest }) {
	const textsIn = (value) => typeof value === "string" ? [value] : Object.values(tableAt(value)).flatMap(textsIn);
	return ["index.js", ...ENTRY_FIELDS.flatMap((field) => textsIn(manifest[field]))].flatMap((entry) => {
		const source = entry.replace(OUTPUT_FOLDER$1, "src/").replace(/\.[cm]?js$/, "");
		return [
			entry,
			source,
			source.replace(/(?<=\bsrc\/).*/, "index")
		].flatMap((guess) => resolveFile(fix, posix.join(dir, guess)) ?? []).slice(0, 1);
	});
}
function sharesSourceFolder(fix, importer, target) {
	const dir = nearestFolderWith(fix, posix.dirname(importer), "package.json") ?? ".";
	const [top = ""] = posix.relative(dir, importer).split("/");
	return isWithin(target, posix.join(dir, top));
}
// src/ecosystems/javascript/manifest/scripts.ts
const SIDE_PROGRAM = /^(?:eslint|prettier|biome|oxlint|xo|standard|jshint|tslint|husky|simple-git-hooks|lefthook|typedoc|jsdoc|size-limit|attw|publint|tsd|npm|safe-publish-latest|in-publish|not-in-publish|npmignore)$/;
const DEEPEST$1 = 6;
function stepsOf(scripts, name, callers = [], args = "") {
	if (!Object.hasOwn(scripts, name) || callers.includes(name) || callers.length > DEEPEST$1) return [];
	const chain = [...callers, name];
	const own = splitCommands(`${scripts[name]} ${args}`.trim()).flatMap((text) => {
		const words = wordsOf$5(text);
		const call = scriptsCalled(words, Object.keys(scripts));
		if (!call) return [{
			scripts: chain,
			text,
			words
		}];
		return call.names.flatMap((called) => stepsOf(scripts, called, chain, call.args));
	});
	return [
		...stepsOf(scripts, `pre${name}`, chain),
		...own,
		...stepsOf(scripts, `post${name}`, chain)
	];
}
function tokensOf$1(text) {
	try {
		return (0, import_shell_quote.parse)(text, (name) => `$${name}`);
	} catch {
		return [];
	}
}
function wordsOf$5(text) {
	return tokensOf$1(text).flatMap((token) => {
		if (typeof token === "string") return [token];
		if ("pattern" in token) return [token.pattern];
		return "op" in token ? [token.op] : [];
	});
}
function splitCommands(script) {
	const parts = script.split("&&").map((part) => part.trim());
	const words = wordsOf$5(script);
	return !words.some((word) => /^(?:cd|export|set|source|if|for|\(|\|\||;)$/.test(word)) && words.filter((word) => word === "&&").length === parts.length - 1 ? parts : [script];
}
function scriptsCalled(words, known) {
	const [program = "", ...rest] = words.filter((word) => !/^(?:-s|--silent|--if-present)$/.test(word));
	if (words.some((word) => /^(?:&&|\|\|?|;|>>?)$/.test(word))) return void 0;
	if (/^(?:run-[sp]|npm-run-all2?)$/.test(program)) return {
		names: rest.filter((word) => word !== "" && !word.startsWith("-")).flatMap((pattern) => known.filter((name) => import_picomatch.default.isMatch(name, pattern))),
		args: ""
	};
	const isRun = /^(?:run|run-script|--run)$/.test(rest[0] ?? "");
	const [name = "", ...args] = isRun ? rest.slice(1) : rest;
	const calls = /^(?:npm|pnpm|yarn)$/.test(program) || /^(?:node|bun)$/.test(program) && isRun;
	const prefix = program === "pnpm" ? /^\/\^([\w:-]+)(?:\.[*+])?\/$/.exec(name)?.[1] : void 0;
	if (prefix) return {
		names: known.filter((script) => script.startsWith(prefix)),
		args: ""
	};
	return calls && known.includes(name) ? {
		names: [name],
		args: (0, import_shell_quote.quote)(args.filter((arg) => arg !== "--"))
	} : void 0;
}
// src/ecosystems/javascript/install/build.ts
const BUILD_SCRIPTS = [
	"build",
	"compile",
	"bundle",
	"transpile",
	"pretest",
	"prepare",
	"prepack",
	"prepublish"
];
const SIDE_SCRIPT = /(?:^|[:_-])(?:types?|typings|typecheck|dts|docs?|man|lint|format|size|site|website|examples?|readme|changelog|tests?)$/;
const OUTPUT_FOLDER = /^(?:dist|distribution|build|built|out|bundles?|umd|cjs|esm)\/|(?:^|[./])(?:min|bundle)\.[cm]?js$/;
function buildOf(tree, layout, closure, depth) {
	const members = workspaceClosure(layout, [...closure.packages.keys()]);
	const withSteps = (member) => buildSteps(member, depth).map((step) => [member, step]);
	const own = members.flatMap(withSteps);
	const steps = own.length > 0 ? own : withSteps(layout.root);
	const configFiles = steps.flatMap(([{ dir }, step]) => configFilesOf(tree, dir, step));
	const configText = closureOf$1(tree, layout, configFiles).files.map((path) => tree.read(path) ?? "");
	const text = [...steps.map(([, step]) => step.text), ...configText].join("\n");
	const isGenerated = (path) => {
		const owner = members.findLast(({ dir }) => isWithin(path, dir)) ?? layout.root;
		return steps.length > 0 && looksGenerated(posix.relative(owner.dir, path), tree, owner, text);
	};
	const committed = closure.files.filter(isGenerated);
	const absent = steps.length > 0 ? closure.absent.filter(isGenerated) : [];
	return {
		commands: steps.map(([{ dir }, step]) => shellCommand(step.text, dir, binFolders(dir))),
		text,
		outputs: [...new Set([
			...committed.slice(0, 1),
			...absent,
			...closure.absentEntries
		])],
		isRequired: committed.length + absent.length > 0
	};
}
function binFolders(dir) {
	return foldersUpFrom(dir).map((folder) => posix.join(folder, "node_modules/.bin"));
}
function buildSteps({ scripts }, depth) {
	const isNeeded = ({ scripts: chain, words }) => !chain.slice(1).some((name) => SIDE_SCRIPT.test(name)) && !SIDE_PROGRAM.test(words[0] ?? "");
	const stepsFor = (name) => {
		const steps = stepsOf(scripts, name);
		return depth === "whole" && name === "build" ? steps : steps.filter(isNeeded);
	};
	return BUILD_SCRIPTS.map(stepsFor).find((steps) => steps.length > 0) ?? [];
}
function configFilesOf(tree, dir, { words }) {
	const programs = words.map((word) => word === "tsc" ? "tsconfig" : word).filter((word) => /^[a-z]{3,}$/.test(word));
	const isDefault = (name) => programs.some((program) => new RegExp(`^\\.?${program}(?:\\.config|rc|file|\\.json$)`, "i").test(name));
	const named = words.flatMap((word) => word.includes(".") ? resolveFile(tree, posix.join(dir, word)) ?? [] : []);
	const defaults = tree.paths.filter((path) => posix.dirname(path) === dir && isDefault(posix.basename(path)));
	return [...named.filter((path) => !isWithin(path, posix.join(dir, "src"))), ...defaults];
}
function looksGenerated(relative, tree, owner, buildText) {
	if (/\.[cm]?tsx?$|^(?:src|source|tests?)\/|package\.json$/.test(relative)) return false;
	if (OUTPUT_FOLDER.test(relative)) return true;
	return ["src", "source"].some((name) => tree.paths.some((path) => isWithin(path, posix.join(owner.dir, name)))) && (relative.startsWith("lib/") || mentions$1(buildText.replace(/src\/\S+/g, ""), relative));
}
// src/ecosystems/javascript/manifest/lockfile.ts
var import_semver = __toESM(require_semver(), 1);
const LOCKFILES = [
	["pnpm-lock.yaml", "pnpm"],
	["npm-shrinkwrap.json", "npm"],
	["package-lock.json", "npm"],
	["yarn.lock", "yarn"]
];
function declaredManager({ manifest }) {
	const match = /^(npm|pnpm|yarn)@(\d+\.\d+\.\d+)/.exec(String(manifest.packageManager ?? ""));
	return match ? {
		name: match[1],
		version: match[2]
	} : void 0;
}
function lockfileOf(tree, { root }) {
	const present = LOCKFILES.flatMap(([name, manager]) => {
		const path = posix.join(root.dir, name);
		const text = tree.read(path);
		return text === void 0 ? [] : [{
			manager,
			path,
			text: manager === "pnpm" ? lastDocument(text) : text
		}];
	});
	return present.find(({ manager }) => manager === declaredManager(root)?.name) ?? present[0];
}
function lastDocument(text) {
	return text.split(/^---\r?\n/m).at(-1) ?? "";
}
function lockedVersions(lockfile) {
	if (!lockfile) return () => void 0;
	const lookUp = {
		npm: npmVersions,
		pnpm: pnpmVersions,
		yarn: yarnVersions
	}[lockfile.manager](lockfile.text);
	return (dir, name, range) => {
		const version = import_semver.default.valid(lookUp(dir, name, range)?.replace(/[(_].*/, ""));
		return version && (range.startsWith("catalog:") || import_semver.default.satisfies(version, range)) ? version : void 0;
	};
}
function nonRegistryPackages({ manager, text }) {
	if (manager !== "npm") {
		const descriptors = text.matchAll(/^\s*["']?((?:@[\w.-]+\/)?[\w.-]+)@(?:https?:|git[+:@]|github:)/gm);
		return [...new Set([...descriptors].map(([, name = ""]) => name))];
	}
	return Object.entries(tableAt(parseLeniently$1(text, JSON.parse).packages)).filter(([, entry]) => /^(?:git|https?:(?!.*\/-\/))/.test(String(tableAt(entry).resolved))).map(([path]) => path.replace(/^.*node_modules\//, ""));
}
function npmVersions(text) {
	const lock = parseLeniently$1(text, JSON.parse);
	return (dir, name) => {
		const packages = tableAt(lock.packages);
		return versionIn(packages[posix.join(dir, "node_modules", name)] ?? packages[`node_modules/${name}`] ?? tableAt(lock.dependencies)[name]);
	};
}
function pnpmVersions(text) {
	const lock = parseLeniently$1(text.split(/^packages:/m, 1)[0], import_dist.parse);
	return (dir, name) => {
		const importer = tableAt(tableAt(lock.importers)[dir] ?? lock);
		return versionIn(tableAt(importer.devDependencies)[name] ?? tableAt(importer.dependencies)[name]);
	};
}
function yarnVersions(text) {
	const versions = new Map();
	for (const [, descriptors = "", version = ""] of text.matchAll(/^(\S.*):\r?\n {2}version:? "?([^"\s]+)/gm)) for (const descriptor of descriptors.replaceAll("\"", "").split(", ")) versions.set(descriptor, version);
	return (_dir, name, range) => versions.get(`${name}@${range}`) ?? versions.get(`${name}@npm:${range}`);
}
function versionIn(entry) {
	const version = typeof entry === "string" ? entry : tableAt(entry).version;
	return typeof version === "string" ? version : void 0;
}
// src/ecosystems/javascript/install/package-managers.ts
const NPM_FLAGS = [
	"--no-audit",
	"--no-fund",
	"--no-save",
	"--engine-strict=false",
	"--loglevel=error",
	"--fetch-retry-mintimeout=1000",
	"--fetch-retry-maxtimeout=4000"
];
const PNPM_FLAGS = [
	"--no-frozen-lockfile",
	"--prefer-offline",
	"--reporter=append-only",
	"--config.engine-strict=false",
	"--config.strict-peer-dependencies=false",
	"--config.strict-dep-builds=false",
	"--config.allow-non-applied-patches=true",
	"--config.allow-unused-patches=true",
	"--config.manage-package-manager-versions=false",
	"--config.package-manager-strict=false"
];
const YARN_BERRY_ENV = {
	YARN_NODE_LINKER: "node-modules",
	YARN_ENABLE_IMMUTABLE_INSTALLS: "false",
	YARN_ENABLE_TELEMETRY: "false",
	YARN_ENABLE_HARDENED_MODE: "false"
};
const BUN_LOCKFILES = ["bun.lock", "bun.lockb"];
const AS_BEFORE_NPM_12 = { npm_config_dangerously_allow_all_scripts: "true" };
const PUBLISHING_DELAY_MS = 864e5;
function managerOf(tree, { root }, lockfile) {
	const declared = declaredManager(root);
	const hasPnpmWorkspace = tree.has(posix.join(root.dir, "pnpm-workspace.yaml"));
	const name = lockfile?.manager ?? declared?.name ?? (hasPnpmWorkspace ? "pnpm" : "npm");
	const major = declared?.name === name ? import_semver.default.major(declared.version) : void 0;
	if (name === "pnpm") return pnpm(major, lockfile?.text ?? "");
	if (name === "yarn") return yarn(lockfile ? lockfile.text.includes("__metadata:") : (major ?? 1) > 1);
	return {
		name,
		tools: [],
		install: (cwd, asOf) => npmInstall(cwd, asOf, root.manifest.allowScripts)
	};
}
function bunOf(tree, { root }) {
	if (!BUN_LOCKFILES.some((name) => tree.has(posix.join(root.dir, name)))) return void 0;
	return {
		name: "bun",
		tools: [npmTools({ bun: "1" })],
		install: (cwd) => [{
			program: "bun",
			args: ["install", "--no-save"],
			cwd
		}]
	};
}
function registrySettings(tree, { root }) {
	const npmrc = tree.read(posix.join(root.dir, ".npmrc"));
	return npmrc === void 0 ? {} : { ".npmrc": npmrc };
}
function npmTools(wanted, options = {}) {
	const { asOf, files = {}, leftOut = [], allowScripts } = options;
	const stubs = Object.fromEntries(leftOut.map((name) => [name, "file:left-out"]));
	const overrides = Object.fromEntries(leftOut.map((name) => [name, `$${name}`]));
	const manifest = JSON.stringify({
		private: true,
		dependencies: {
			...wanted,
			...stubs
		},
		overrides,
		allowScripts
	});
	return {
		key: `tools ${manifest} ${asOf}`,
		files: {
			...files,
			"package.json": manifest,
			"left-out/package.json": "{}"
		},
		attempts: npmInstall(".", asOf, allowScripts),
		outputs: ["node_modules"],
		bin: "node_modules/.bin"
	};
}
function npmInstall(cwd, asOf, allowScripts) {
	const date = asOf && new Date(Date.parse(asOf) + PUBLISHING_DELAY_MS).toISOString();
	const before = date ? [`--before=${date}`] : [];
	const variants = [
		["--prefer-offline", ...before],
		["--legacy-peer-deps", ...before],
		...date ? [["--force"]] : []
	];
	const env = allowScripts === void 0 ? AS_BEFORE_NPM_12 : {};
	return variants.map((flags) => ({
		program: "npm",
		args: [
			"install",
			...NPM_FLAGS,
			...flags
		],
		cwd,
		env
	}));
}
function pnpm(declaredMajor, lockText) {
	const format = Number(/^lockfileVersion: '?(\d+)/m.exec(lockText)?.[1] ?? 9);
	return {
		name: "pnpm",
		tools: [npmTools({ pnpm: `${Math.min(10, Math.max(7, declaredMajor ?? (format >= 9 ? 10 : format + 2)))}` })],
		install: (cwd) => [{
			program: "pnpm",
			args: ["install", ...PNPM_FLAGS],
			cwd
		}]
	};
}
function yarn(isBerry) {
	const classic = { args: [
		"install",
		"--ignore-engines",
		"--non-interactive",
		"--prefer-offline"
	] };
	const berry = {
		args: ["install"],
		env: YARN_BERRY_ENV
	};
	return {
		name: "yarn",
		tools: [npmTools(isBerry ? { "@yarnpkg/cli-dist": "4" } : { yarn: "1" })],
		install: (cwd) => [{
			program: "yarn",
			cwd,
			...isBerry ? berry : classic
		}]
	};
}
// src/ecosystems/javascript/manifest/locked-part.ts
const NAME$1 = /(?<![\w.-])(?!\d+(?![\w-])|npm:\S)(?:@[\w.-]+\/)?[\w.-]+/g;
const DIRECT_LISTS = /^(?:specifiers|dependencies|(?:dev|optional)Dependencies)$/;
function lockedPart({ manager, text }, wanted, hasDevelopment) {
	if (manager === "npm") return hasDevelopment ? text : withoutDevelopment(text);
	if (manager === "yarn") return entriesReached(text.split(/^(?=\S)/m), wanted.join(" "));
	const [head = "", ...sections] = text.split(/^(?:packages|snapshots):\s*$/m);
	const importers = parseLeniently$1(head, import_dist.parse);
	if (Object.keys(importers).length === 0) return text;
	const direct = JSON.stringify(importers, (key, value) => DIRECT_LISTS.test(key) ? Object.entries(tableAt(value)).filter(([name]) => wanted.includes(name)) : value);
	return direct + entriesReached(sections.flatMap((section) => section.split(/^(?= {2}\S)/m)), `${wanted.join(" ")} ${direct}`);
}
function withoutDevelopment(text) {
	const lock = parseLeniently$1(text, JSON.parse);
	const entries = Object.entries(tableAt(lock.packages ?? lock.dependencies));
	return JSON.stringify(entries.filter(([path, entry]) => path !== "" && tableAt(entry).dev !== true));
}
function entriesReached(entries, start) {
	const byName = new Map();
	for (const entry of entries) for (const name of entry.split("\n", 1)[0]?.match(NAME$1) ?? []) getOrCompute(byName, name, () => []).push(entry);
	const reached = new Set([start]);
	for (const text of reached) for (const name of text.match(NAME$1) ?? []) for (const entry of byName.get(name) ?? []) reached.add(entry);
	return entries.filter((entry) => reached.has(entry)).map((entry) => entry.trim()).join("\n");
}
// src/ecosystems/javascript/install/install.ts
const KEPT_FIELDS = [
	"name",
	"version",
	"private",
	"workspaces",
	"resolutions",
	"pnpm",
	"allowScripts"
];
const LIFECYCLE_SCRIPTS = [
	"preinstall",
	"install",
	"postinstall",
	"prepare",
	"prepublish"
];
function isLocal(range) {
	return /^(?:file:|link:|portal:|\.{1,2}\/)/.test(range) && !range.startsWith("file:/");
}
async function runtimeInstall(snapshot, layout, extras, imported) {
	const used = new Set([layout.root, ...workspaceClosure(layout, imported)].map(({ dir }) => dir));
	const wantedBy = ({ dir, development, runtime }) => {
		const extra = Object.entries(development).filter(([name]) => extras.includes(name));
		return used.has(dir) ? {
			...Object.fromEntries(extra),
			...runtime
		} : {};
	};
	const wanted = layout.packages.flatMap((member) => Object.entries(wantedBy(member)));
	const external = wanted.filter(([name]) => !layout.packages.some((member) => member.name === name));
	if (external.length === 0) return { tools: [] };
	const manifests = layout.packages.map((member) => {
		const kept = Object.entries(member.manifest).filter(([field]) => KEPT_FIELDS.includes(field));
		const optional = Object.keys(tableAt(member.manifest.optionalDependencies));
		const entries = Object.entries(wantedBy(member));
		const trimmed = {
			...Object.fromEntries(kept),
			dependencies: Object.fromEntries(entries.filter(([name]) => !optional.includes(name))),
			optionalDependencies: Object.fromEntries(entries.filter(([name]) => optional.includes(name))),
			overrides: Object.fromEntries(Object.entries(tableAt(member.manifest.overrides)).filter(([, value]) => !JSON.stringify(value).includes("\"$")))
		};
		return [manifestPath$1(member.dir), JSON.stringify(trimmed)];
	});
	const { tools, install } = await installWith(snapshot, layout, Object.fromEntries(manifests));
	const lockfile = lockfileOf(snapshot.tree, layout);
	const names = wanted.map(([name]) => name);
	const locked = lockfile && lockedPart(lockfile, names, extras.length > 0);
	const hasLocal = external.some(([, range]) => isLocal(range)) || /"file:(?!\/)/.test(locked ?? "");
	const settings = textsOf(snapshot, layout, [".npmrc", "pnpm-workspace.yaml"]);
	const unversioned = manifests.map(([path, text]) => [path, {
		...JSON.parse(text),
		version: void 0
	}]);
	const key = JSON.stringify([
		unversioned,
		install.attempts,
		locked,
		settings
	]);
	return {
		tools,
		install: hasLocal ? install : {
			...install,
			key
		}
	};
}
async function fullInstall(snapshot, layout) {
	const lockfile = lockfileOf(snapshot.tree, layout);
	const bun = lockfile ? void 0 : bunOf(snapshot.tree, layout);
	const preparesItself = ({ scripts }) => LIFECYCLE_SCRIPTS.flatMap((name) => stepsOf(scripts, name)).some(({ words }) => !words.slice(0, 2).some((word) => SIDE_PROGRAM.test(word)));
	const withoutHooks = layout.packages.filter((member) => !preparesItself(member) && LIFECYCLE_SCRIPTS.some((name) => name in member.scripts)).map(({ dir, manifest }) => [manifestPath$1(dir), JSON.stringify({
		...manifest,
		scripts: {}
	})]);
	const { tools, install } = await installWith(snapshot, layout, Object.fromEntries(withoutHooks), bun);
	const hasLocal = ({ runtime, development }) => Object.values({
		...runtime,
		...development
	}).some(isLocal);
	if (bun || layout.packages.some((member) => preparesItself(member) || hasLocal(member))) return {
		tools,
		install
	};
	const manifests = layout.packages.map(({ dir, manifest }) => [dir, {
		...manifest,
		version: void 0
	}]);
	const settings = textsOf(snapshot, layout, [
		".npmrc",
		".yarnrc",
		".yarnrc.yml",
		"pnpm-workspace.yaml"
	]);
	const key = JSON.stringify([
		manifests,
		install.attempts,
		lockfile?.text,
		settings
	]);
	return {
		tools,
		install: {
			...install,
			key
		}
	};
}
function textsOf({ tree }, { root }, names) {
	return names.map((name) => tree.read(posix.join(root.dir, name)));
}
async function installWith(snapshot, layout, manifests, ownManager) {
	const lockfile = lockfileOf(snapshot.tree, layout);
	const manager = ownManager ?? managerOf(snapshot.tree, layout, lockfile);
	const asOf = lockfile ? void 0 : await snapshot.dateOf(layout.packages.map(({ dir }) => manifestPath$1(dir)));
	return {
		tools: manager.tools,
		install: {
			files: {
				...manifests,
				...lockfile ? { [lockfile.path]: lockfile.text } : {}
			},
			attempts: manager.install(layout.root.dir, asOf),
			outputs: layout.packages.map(({ dir }) => posix.join(dir, "node_modules")),
			...asOf && manager.name === "npm" ? { resolvedAsOf: asOf } : {}
		}
	};
}
// src/ecosystems/javascript/install/toolbox.ts
const IMPLIED = [
	[/\btsc\b|typescript|ts-node|ts-jest|ts-loader|tsup|\bdts\b/, /^(?:typescript|tslib|@types\/.*|@tsconfig\/.*)$/],
	[/\bbabel\b/, /^(?:@babel\/(?!eslint).*|babel-(?!eslint).*|core-js)$/],
	[/@swc\/|\bswc\b/, /^@swc\//],
	[/\bjsdom\b/, /^(?:jsdom|jest-environment-jsdom)$/],
	[/\bwebpack\b/, /^(?:webpack-cli|.*-loader)$/],
	[/\bjest\.config\.[cm]?ts\b/, /^(?:ts-node|typescript)$/],
	[/\bvitest\b/, /^vite$/],
	[/\bplaywright\b/, /^(?:playwright|@vitest\/browser.*)$/],
	[/\bgrunt\b/, /^grunt-/],
	[/\bdel\b/, /^del-cli$/],
	[/\bcpy\b/, /^cpy-cli$/],
	[/\brun-[sp]\b/, /^npm-run-all2?$/],
	[/"(?:typescript|rewritePaths)"|rewritePaths/, /^@ava\/typescript$/]
];
function toolsNamedIn(text, members) {
	const implied = IMPLIED.filter(([cue]) => cue.test(text)).map(([, packages]) => packages);
	const declared = members.flatMap(({ development }) => Object.keys(development));
	return [...new Set(declared)].filter((name) => mentions$1(text, name) || implied.some((names) => names.test(name)));
}
function pinnedVersions(tree, layout, names) {
	const locked = lockedVersions(lockfileOf(tree, layout));
	const members = [
		layout.tested,
		layout.root,
		...layout.packages
	];
	const pins = [...new Set(names)].sort().flatMap((name) => {
		const rangeIn = ({ development, runtime }) => development[name] ?? runtime[name];
		const owner = members.find((member) => typeof rangeIn(member) === "string");
		if (!owner || members.some((member) => member.name === name)) return [];
		const range = rangeIn(owner);
		if (isLocal(range) || range.startsWith("workspace:")) return [];
		return [[name, locked(posix.relative(layout.root.dir, owner.dir) || ".", name, range) ?? (/^(?:catalog|patch):/.test(range) ? "*" : range)]];
	});
	return Object.fromEntries(pins);
}
function isFromRegistry(range) {
	return import_semver.default.validRange(range) !== null || /^(?:npm:|[a-z]+$)/.test(range);
}
function majorOf(range) {
	return range !== void 0 && /\d/.test(range) && import_semver.default.validRange(range) !== null ? import_semver.default.minVersion(range)?.major : void 0;
}
// src/ecosystems/javascript/strategy.ts
const VARIANT_IDS = {
	adapted: (config, adaptation) => `${config} with ${adaptation}`,
	onNode: (config, major) => `${config} on Node ${major}`,
	usesConfig: (variant, config) => variant?.startsWith(config) ?? false
};
// src/ecosystems/javascript/adapt/rewrite-imports.ts
function movedImports(path, text, relocation) {
	const { fix, snapshot } = relocation;
	const folder = posix.dirname(path);
	const pairs = importsOf$1(path, text).flatMap((specifier) => {
		const target = posix.join(folder, specifier);
		const atFix = specifier.startsWith(".") && !resolveFile(snapshot, target) ? resolveFile(fix, target) : void 0;
		const here = atFix && formerPathOf(atFix, relocation);
		return here ? [[specifier, posix.relative(folder, here).replace(/^(?!\.\.\/)/, "./")]] : [];
	});
	return new Map(pairs);
}
function withSpecifiers(file, specifiers) {
	const edits = descendantsOf(file.root, "string").flatMap(({ start, end, text }) => {
		const specifier = specifiers.get(text.slice(1, -1));
		return specifier === void 0 ? [] : [{
			start,
			end,
			text: JSON.stringify(specifier)
		}];
	});
	return applyEdits(file.text, edits);
}
function withLenientImports(file, isOwn) {
	const edits = descendantsOf(file.root, "import_statement").flatMap((node, index) => {
		const source = fieldOf(node, "source")?.text ?? "";
		const names = descendantsOf(node, "import_specifier").filter(({ text }) => !text.startsWith("type "));
		if (!isOwn(source.slice(1, -1)) || names.length === 0 || node.text.startsWith("import type ")) return [];
		const module = `firstfailModule${index}`;
		const byDefault = partsOf$1(partsOf$1(node)[0]).find(({ type }) => type === "identifier");
		const text = `import * as ${module} from ${source}; const ${[...byDefault ? [`${byDefault.text} = ${module}.default`] : [], ...names.map((name) => bindingOf(name, module))].join(", ")};${node.text.replace(/[^\n]/g, "")}`;
		return [{
			start: node.start,
			end: node.end,
			text
		}];
	});
	return applyEdits(file.text, edits);
}
function bindingOf(specifier, module) {
	const name = fieldOf(specifier, "name")?.text;
	return `${fieldOf(specifier, "alias")?.text ?? name} = ${module}.${name} ?? ${module}.default?.${name}`;
}
function formerPathOf(path, { fix, snapshot, moves, isTestSide }) {
	const stem = (file) => posix.basename(file).replace(/\.[cm]?[jt]sx?$/, "");
	const isAlike = (file) => file !== void 0 && isTestSide(file) === isTestSide(path);
	const moved = [moves.get(path), resolveFile(snapshot, path.replace(/\.\w+$/, ""))].find(isAlike);
	if (moved) return moved;
	const namesakes = snapshot.paths.filter((file) => stem(file) === stem(path) && !fix.has(file) && isAlike(file));
	return namesakes.length === 1 ? namesakes[0] : void 0;
}
// src/ecosystems/javascript/adapt/adapt-tests.ts
async function adaptedRecipes(strategy, snapshot, view, plain) {
	const recipeOf = async (id, helpsWith, adaptation) => {
		const { edits, alterations } = await adaptTests$1(strategy, snapshot, view, adaptation);
		const identity = Object.keys(edits).length > 0 ? JSON.stringify([plain.identity, edits]) : plain.identity;
		const variant = VARIANT_IDS.adapted(plain.variant, id);
		return fallbackOf(plain, {
			variant,
			identity,
			helpsWith,
			edits,
			alterations
		});
	};
	const slice = await recipeOf("all assertions", ["test-build", "run"]);
	const recipes = [slice];
	for (const adaptation of adaptationsFor(SCRIPT_TESTS)) {
		const recipe = await recipeOf(adaptation.id, adaptation.helpsWith, adaptation);
		recipes.push(recipe.identity === slice.identity ? {
			...recipe,
			helpsWith: []
		} : recipe);
	}
	return recipes;
}
async function adaptTests$1(strategy, snapshot, view, adaptation) {
	const { isTestSide, view: atFix } = strategy.fix;
	const { tree, layout, closure } = view;
	const moves = closure.absent.length > 0 ? await snapshot.moves() : new Map();
	const isOwn = (specifier) => specifier.startsWith(".") || layout.packages.some(({ name }) => name === packageNameOf(specifier));
	const edits = moduleTypeMarkers(strategy, view);
	const alterations = new Set();
	for (const path of closure.files.filter((file) => isTestSide(file) && SCRIPT_FILE.test(file))) {
		let text = tree.read(path) ?? "";
		const apply = (next, alteration) => {
			if (next === text) return;
			text = next;
			edits[path] = next;
			alterations.add(alteration);
		};
		const tests = snapshot.tests.filter(({ file, name }) => file === path && name !== "");
		if (tests.length > 0 && adaptation) {
			const atBase = await strategy.project.readAtBase(path);
			apply(await adaptation.apply({
				path,
				text,
				atBase,
				tests,
				syntax: SCRIPT_TESTS
			}), adaptation.note([path]));
		}
		if (tests.length > 0) apply(sliceTo$1(await parseScript(path, text), tests), `Cut ${path} down to the selected tests.`);
		const moved = movedImports(path, text, {
			fix: atFix.tree,
			snapshot: tree,
			moves,
			isTestSide
		});
		const pairs = [...moved].map(([from, to]) => `${from} to ${to}`).join(", ");
		apply(withSpecifiers(await parseScript(path, text), moved), `Followed moved files: ${pairs}.`);
		apply(withLenientImports(await parseScript(path, text), isOwn), "Read the project's named exports at run time.");
	}
	return {
		edits,
		alterations: [...alterations]
	};
}
function moduleTypeMarkers({ files, fix }, { tree, layout }) {
	const typeOf = (manifest) => manifest.type ?? "commonjs";
	const type = typeOf(fix.view.layout.tested.manifest);
	if (type === typeOf(layout.tested.manifest)) return {};
	const free = files.map((file) => posix.join(posix.dirname(file), "package.json")).filter((marker) => fix.isTestSide(marker) && !tree.has(marker));
	return Object.fromEntries(free.map((marker) => [marker, JSON.stringify({ type })]));
}
// src/ecosystems/javascript/install/fix-dependencies.ts
function withFixDependencies(strategy, snapshot, plain) {
	const { tested } = snapshot.layout;
	const { tree, layout } = strategy.fix.view;
	const own = pinnedVersions(snapshot.tree, snapshot.layout, Object.keys(tested.runtime));
	const atFix = pinnedVersions(tree, layout, Object.keys(own));
	if (!(strategy.install === "runtime" && !strategy.project.overrides.install) || Object.keys(atFix).length === 0 || Object.values(tested.runtime).some(isLocal)) return [];
	const { files, attempts } = npmTools({
		...own,
		...atFix
	}, {
		asOf: strategy.project.toolsDate,
		files: registrySettings(tree, layout),
		allowScripts: layout.root.manifest.allowScripts
	});
	const dir = "..";
	return [fallbackOf(plain, {
		variant: "fix-dependencies",
		helpsWith: [
			"install",
			"source-build",
			"test-build",
			"run",
			"fail-differently"
		],
		provesOnlyPass: true,
		alterations: ["Ran the parent with the fix's versions of the runtime dependencies."],
		tools: [],
		install: {
			files: Object.fromEntries(Object.entries(files).map(([path, text]) => [posix.join(dir, path), text])),
			attempts: attempts.map((command) => ({
				...command,
				cwd: dir
			})),
			outputs: []
		}
	})];
}
// src/ecosystems/javascript/install/other-node.ts
const PIN_FILES = [".nvmrc", ".node-version"];
const YEAR_OF_VERSION_ZERO = 2013;
const FIRST_MAJOR = 4;
const FAR_APART = 6;
function onOtherNode(plain, nodes, snapshot, firstVariant) {
	const wanted = wantedMajor(snapshot);
	const distanceOf = ({ version }) => Math.abs(version[0] - wanted);
	const variantOf = ({ version }) => VARIANT_IDS.onNode(plain.variant, version[0]);
	const [nearest] = nodes.toSorted((a, b) => distanceOf(a) - distanceOf(b));
	const others = [...new Set([nodes.find((node) => variantOf(node) === firstVariant), nearest])].filter((node) => node !== void 0 && node !== nodes[0]);
	const isFar = nearest !== void 0 && distanceOf(nearest) >= FAR_APART;
	return {
		recipes: others.map((node) => recipeOn(node, plain, variantOf(node))),
		advice: isFar ? `The commit was made for Node ${wanted}. Installing that beside the current one may help.` : void 0
	};
}
function wantedMajor({ tree, date }) {
	const pinned = PIN_FILES.map((path) => /^\s*v?(\d+)/.exec(tree.read(path) ?? "")?.[1]).find(Boolean);
	const ofItsYear = 2 * (new Date(date).getUTCFullYear() - YEAR_OF_VERSION_ZERO);
	return Math.max(FIRST_MAJOR, Number(pinned ?? ofItsYear));
}
function recipeOn(node, plain, variant) {
	const withNode = (command) => ({
		...command,
		path: [posix.dirname(node.program), ...command.path ?? []]
	});
	return fallbackOf(plain, {
		variant,
		identity: JSON.stringify([plain.identity, node.program]),
		helpsWith: [
			"source-build",
			"test-build",
			"run"
		],
		alterations: [`Ran on Node ${node.version[0]}.`],
		build: plain.build.map(withNode),
		testBuild: plain.testBuild.map(withNode),
		run: (request) => {
			const plan = plain.run(request);
			return {
				...plan,
				command: withNode(plan.command)
			};
		}
	});
}
// src/ecosystems/javascript/install/own-packages.ts
function ownPackageLinks(snapshot, fix, closure) {
	const renamed = fix.packages.filter(({ dir }) => snapshot.packages.some((member) => member.dir === dir));
	const links = [...new Map([...renamed, ...snapshot.packages].flatMap(({ name, dir }) => name ? [[name, dir]] : []))].flatMap(([name, target]) => [{
		path: posix.join("../node_modules", name),
		target
	}, ...closure.packages.has(name) && name === snapshot.tested.name ? [{
		path: posix.join(snapshot.root.dir, "node_modules", name),
		target
	}] : []]);
	const stubs = [...fix.packages, ...snapshot.packages].flatMap(({ name }) => name ?? []).flatMap((name) => [[posix.join("../../node_modules", name, "package.json"), JSON.stringify({
		name,
		exports: {}
	})], [posix.join("../../node_modules", name, "index.js"), `throw new Error("Cannot find module '${name}' in this commit");\n`]]);
	return {
		links,
		outerFiles: Object.fromEntries(stubs)
	};
}
// src/ecosystems/javascript/install/without-scripts.ts
const FOR_NPM = { npm_config_ignore_scripts: "true" };
const FOR_YARN_BERRY = { YARN_ENABLE_SCRIPTS: "false" };
function withoutInstallScripts(plain) {
	const { install } = plain;
	if (!install?.outputs.length) return [];
	const attempts = install.attempts.map((command) => ({
		...command,
		env: {
			...command.env,
			...command.env?.YARN_NODE_LINKER ? FOR_YARN_BERRY : FOR_NPM
		}
	}));
	return [fallbackOf(plain, {
		variant: `${plain.variant} without install scripts`,
		helpsWith: ["install"],
		alterations: ["Installed the dependencies without running their install scripts."],
		install: {
			...install,
			attempts,
			...install.key ? { key: `${install.key} without scripts` } : {}
		}
	})];
}
// src/ecosystems/reports/tap.ts
const NOT_MESSAGE = new Set([
	"stack",
	"at",
	"location",
	"source",
	"duration_ms",
	"time",
	"failureType",
	"type"
]);
function readTap(tap) {
	return { results: tapPoints(tap).flatMap(resultsOf) };
}
function tapPoints(tap) {
	const text = `${withoutBom(tap).replace(/\r\n/g, "\n")}\n`;
	return pointsOf(Parser$1.parse(text));
}
function pointsOf(events) {
	const points = [];
	let subtests;
	for (const [event, data] of events) {
		if (event === "child") subtests = pointsOf(data);
		if (event !== "assert") continue;
		const { name, id, ok, skip, todo, diag } = data;
		const status = skip || todo ? "skipped" : ok ? "passed" : "failed";
		points.push({
			title: name || `test ${id}`,
			status,
			diagnostics: tableAt(diag),
			subtests
		});
		subtests = void 0;
	}
	return points;
}
function resultsOf({ title, status, diagnostics, subtests = [] }) {
	if (subtests.length > 0) return subtests.flatMap(resultsOf).map((result) => ({
		...result,
		path: [title, ...result.path]
	}));
	const failures = status === "failed" ? [failureOf$4(diagnostics)] : [];
	return [{
		path: [title],
		selector: [title],
		status,
		failures
	}];
}
function failureOf$4(fields) {
	const { name, message, ...rest } = fields;
	const details = Object.entries(rest).filter(([key]) => !NOT_MESSAGE.has(key)).map(([key, value]) => `${key}: ${typeof value === "string" ? value : JSON.stringify(value)}`);
	const headline = [name, message].filter((part) => typeof part === "string" && part !== "").join(": ");
	const frames = String(fields.stack ?? fields.at ?? "").split("\n");
	return {
		message: [headline, ...details].join("\n").trim() || "The test failed.",
		stack: frames.map((frame) => `at ${frame.trim()}`).join("\n")
	};
}
// src/ecosystems/javascript/runners/any-script.ts
const NO_REPORT = "The test script printed neither TAP nor JUnit XML.";
const anyScript = {
	name: "the test script",
	modules: [],
	startedAt: () => -1,
	valueFlags: [],
	compiles: true,
	plan: ({ path, flags, launcher, cwd }) => {
		const named = launcher.map((word) => /^(?:--?[\w.-]+=)?(.+\.(?:xml|tap))$/.exec(word)?.[1]).find(Boolean);
		return {
			command: {
				program: "node",
				args: [...flags, path]
			},
			...named && !named.includes("..") && !named.startsWith("/") ? { reportPath: `${cwd}/${named}` } : {},
			read: ([output = ""], exitCode) => reportIn(output, exitCode)
		};
	}
};
function reportIn(output, exitCode) {
	const xml = /<testsuites?\b.*<\/testsuites?>/s.exec(output)?.[0];
	const report = xml ? readJunit(xml) : readTap(output);
	return report.results.length === 0 && exitCode === 0 ? {
		results: [],
		error: {
			message: NO_REPORT,
			stack: ""
		}
	} : report;
}
// src/ecosystems/javascript/runners/runner.ts
const NODE_VALUE_FLAGS = [
	"--require",
	"-r",
	"--import",
	"--loader",
	"--experimental-loader",
	"--conditions"
];
const NODE_SWITCH_FLAGS = /^--(?:experimental-(?!test-coverage|loader)|expose[-_]gc|harmony|enable-source-maps)/;
function startedBy(program) {
	const pattern = new RegExp(`^(?:.*/)?_?${program}(?:\\.[cm]?js)?$`);
	return (words) => words.findIndex((word) => pattern.test(word));
}
function namePattern({ selectors, titles }) {
	if (!selectors) return titles?.map(escapeRegExp).join("|");
	return `^\\s*(?:${selectors.map((path) => path.map(escapeRegExp).join(" +(?:> )?")).join("|")})\\s*$`;
}
// src/ecosystems/javascript/runners/stray-errors.ts
function withStrayErrors(results, strays) {
	const titles = new Set(results.map(({ path }) => path.at(-1)));
	return results.map((result) => {
		const own = strays.filter(({ title }) => !titles.has(title) || title === result.path.at(-1));
		if (result.status !== "passed" || own.length === 0) return result;
		return {
			...result,
			status: "failed",
			failures: own.map(({ failure }) => failure)
		};
	});
}
// src/ecosystems/javascript/runners/tap-report.ts
function readTapTests(output, { folder, isWrappedInFile }) {
	const points = tapPoints(output);
	const top = isWrappedInFile ? points.flatMap(({ subtests }) => subtests ?? []) : points;
	const isCrash = (point) => !point.subtests && point.status === "failed" && "tapCaught" in point.diagnostics;
	const crash = top.find(isCrash);
	return {
		results: top.filter((point) => !isCrash(point)).flatMap((point) => testsIn$2(point, [], folder)),
		...crash ? { error: failureOf$3(crash, folder) } : {}
	};
}
function testsIn$2(point, parents, folder) {
	const path = [...parents, point.title];
	const inner = point.subtests ?? [];
	const nested = inner.filter(({ subtests }) => subtests).flatMap((one) => testsIn$2(one, path, folder));
	const assertions = inner.filter(({ subtests }) => !subtests);
	const failed = assertions.filter(({ status }) => status === "failed");
	const failures = (point.status === "failed" && !inner.some(({ status }) => status === "failed") ? [point] : failed).map((one) => failureOf$3(one, folder));
	if (nested.length > 0 && assertions.length + failures.length === 0) return nested;
	return [{
		path,
		status: failures.length > 0 ? "failed" : point.status === "skipped" ? "skipped" : "passed",
		failures
	}, ...nested];
}
function failureOf$3({ title, diagnostics }, folder) {
	const { stack = "", type, tapCaught, diff, found, wanted } = diagnostics;
	const values = diff ?? (found === void 0 ? "" : JSON.stringify({
		wanted,
		found
	}));
	const { file, fileName = file, line, lineNumber = line } = tableAt(diagnostics.at);
	const places = `${stack}\n${fileName}:${lineNumber}:0`;
	return {
		message: tapCaught ? `${type ?? "Error"}: ${title}` : `${title}\n${values}`.trim(),
		stack: String(stack),
		isAssertion: !tapCaught && !("expired" in diagnostics),
		..."expired" in diagnostics ? { kind: "timeout" } : {},
		frames: relativeFrames(places, folder)
	};
}
function relativeFrames(stack, folder) {
	return [...stack.matchAll(/(?:file:\/\/)?([^\s(]+):(\d+):\d+/g)].flatMap(([, path = "", line]) => path.startsWith("node:") ? [] : [{
		path: posix.join(folder, path),
		line: Number(line)
	}]);
}
// src/ecosystems/javascript/runners/ava.ts
const FILE_TROUBLE$1 = /^(?:Uncaught exception|Unhandled rejection|No tests found|Internal error|Exited because|\S+ exited )/;
const ava = {
	name: "ava",
	package: "ava",
	modules: ["ava"],
	startedAt: startedBy("ava"),
	configFile: /^ava\.config\.\w+$/,
	manifestKey: "ava",
	valueFlags: [
		"--config",
		"--timeout",
		"--node-arguments"
	],
	switchFlags: /^--(?:serial|no-worker-threads)$/,
	compiles: false,
	plan({ path, selectors, flags }) {
		const matches = (selectors ?? []).map((selector) => `--match=${selector.join(" ").replace(/^!/, "*")}`);
		return {
			command: {
				program: "ava",
				args: [
					path,
					...flags,
					"--tap",
					...matches
				]
			},
			read: ([report = ""]) => separateFileTrouble(readTap(report))
		};
	}
};
function separateFileTrouble({ results }) {
	const isTrouble = ({ path, status }) => status === "failed" && FILE_TROUBLE$1.test(path[0] ?? "");
	const error = results.find(isTrouble)?.failures.map(unwrapped)[0];
	const tests = results.filter((result) => !isTrouble(result));
	const strays = results.filter((result) => isTrouble(result) && /^Un(?:caught|handled)/.test(result.path[0] ?? "")).flatMap(({ failures }) => failures.map((failure) => ({ failure })));
	return {
		results: withStrayErrors(tests, strays).map((test) => ({
			...test,
			failures: test.failures.map(unwrapped)
		})),
		...error ? { error } : {}
	};
}
function unwrapped(failure) {
	const thrown = /(?:thrown in|returned by) test.*?(\w*Error) \{.*?message: (['`])(.*)\2/s.exec(failure.message);
	return thrown ? {
		message: `${thrown[1]}: ${thrown[3]}`,
		stack: failure.stack,
		frames: relativeFrames(failure.stack, ".")
	} : failure;
}
// src/ecosystems/javascript/runners/bun.ts
const bun = {
	name: "bun",
	package: "bun",
	range: ">=1.5",
	modules: ["bun:test"],
	startedAt: (words) => words.findIndex((word, index) => word === "test" && words[index - 1] === "bun"),
	configFile: /^bunfig\.toml$/,
	valueFlags: [
		"--preload",
		"--timeout",
		"--conditions",
		"--env-file"
	],
	hasGlobals: true,
	compiles: true,
	plan(request) {
		const pattern = namePattern(request);
		const reportPath = posix.join(request.scratch, "report.xml");
		const args = [
			"test",
			...request.flags,
			"--reporter=junit",
			`--reporter-outfile=${reportPath}`,
			...pattern ? [`--test-name-pattern=${pattern}`] : [],
			request.path
		];
		const folder = posix.relative(request.root, request.cwd);
		const read = ([report = ""]) => ({ results: readJunit(report).results.map((test) => withBunNames(test, folder)) });
		return {
			command: {
				program: "bun",
				args
			},
			reportPath,
			read
		};
	}
};
function withBunNames(test, folder) {
	const [className = ""] = test.path;
	return {
		path: [...SCRIPT_FILE.test(className) || test.path.length === 1 ? [] : className.split(" > ").reverse(), ...test.selector ?? []],
		status: test.status,
		failures: test.failures.map((failure) => ({
			...failure,
			frames: relativeFrames(failure.stack, folder)
		}))
	};
}
// src/ecosystems/javascript/runners/events.ts
function shimPlan(request, command) {
	const reportPath = posix.join(request.scratch, "events.jsonl");
	return {
		command: {
			...command,
			env: {
				...command.env,
				FIRSTFAIL_EVENTS: reportPath
			}
		},
		reportPath,
		read: ([report = ""]) => readEvents(report, request.path)
	};
}
function preloadPlan(request, shim) {
	const selectorsPath = posix.join(request.scratch, "selectors.json");
	return {
		...shimPlan(request, {
			program: "node",
			args: [
				...request.flags,
				"--require",
				shimPath("javascript", shim),
				request.path
			],
			env: {
				FIRSTFAIL_TEST_FILE: request.path,
				FIRSTFAIL_SELECTORS: selectorsPath
			}
		}),
		files: { [selectorsPath]: JSON.stringify(request.selectors ?? null) }
	};
}
function eventsOf(report) {
	return report.split("\n").map((line) => parseLeniently$1(line, JSON.parse));
}
function readEvents(report, testPath) {
	const events = eventsOf(report);
	const isOurs = ({ file }) => file === testPath;
	const ours = events.some(isOurs) ? events.filter(isOurs) : events;
	const results = new Map();
	for (const event of ours) {
		if (!Array.isArray(event.path) || !event.status) continue;
		const failures = [...results.get(event.id)?.failures ?? [], ...event.failures ?? []];
		const status = event.status === "passed" && failures.length > 0 ? "failed" : event.status;
		const selector = event.selector ? { selector: event.selector } : {};
		results.set(event.id ?? event, {
			path: event.path.map(String),
			...selector,
			status,
			failures
		});
	}
	const error = events.find((event) => event.error)?.error;
	const strays = events.flatMap(({ stray }) => stray ?? []);
	return {
		results: withStrayErrors([...results.values()], strays),
		...error ? { error } : {}
	};
}
// src/ecosystems/javascript/runners/jasmine.ts
const jasmine = {
	name: "jasmine",
	package: "jasmine",
	modules: [],
	startedAt: startedBy("jasmine"),
	configFile: /^jasmine\.(?:json|[cm]?js)$/,
	valueFlags: [
		"--config",
		"--require",
		"--helper"
	],
	hasGlobals: true,
	compiles: false,
	plan(request) {
		const pattern = namePattern(request);
		const args = [
			...request.flags,
			"--random=false",
			`--reporter=${shimPath("javascript", "jasmine-reporter.cjs")}`,
			...pattern ? [`--filter=${pattern}`] : [],
			request.path
		];
		return shimPlan(request, {
			program: "jasmine",
			args
		});
	}
};
// src/ecosystems/javascript/runners/jest-report.ts
function readJestReport(report, testPath, checksTypes = false) {
	const { testResults } = parseLeniently$1(report, JSON.parse);
	const runs = (Array.isArray(testResults) ? testResults : []).filter(({ name }) => name === testPath);
	const file = runs.find(({ status }) => status === "failed") ?? runs[0];
	if (checksTypes && file?.message) return {
		results: [],
		error: failureOf$2(file.message)
	};
	const results = (file?.assertionResults ?? []).map(({ ancestorTitles = [], title, status, failureMessages }) => ({
		path: [...ancestorTitles.filter(Boolean), title],
		status: status === "passed" || status === "failed" ? status : "skipped",
		failures: (failureMessages ?? []).map(failureOf$2)
	}));
	return {
		results,
		...file?.message && !results.some(({ status }) => status === "failed") ? { error: failureOf$2(file.message ?? "") } : {}
	};
}
function failureOf$2(text) {
	return {
		message: text.replace(/^.*Test suite failed to run.*\s*/, ""),
		stack: ""
	};
}
// src/ecosystems/javascript/runners/jest.ts
const jest = {
	name: "jest",
	package: "jest",
	modules: ["@jest/globals"],
	startedAt: startedBy("jest"),
	wrappers: /^(?:rc-test|(?:react|kcd|wp)-scripts|craco|react-app-rewired|tsdx|dts|umi-test|father|vue-cli-service)$/,
	configFile: /^jest\.config\.\w+$/,
	manifestKey: "jest",
	valueFlags: [
		"--config",
		"-c",
		"--env",
		"--testEnvironment",
		"--preset",
		"--rootDir",
		"--testTimeout"
	],
	hasGlobals: true,
	compiles: true,
	plan(request) {
		const { path, scratch, flags, minimal, major, cacheFolder } = request;
		const isOld = major !== void 0 && major < 22;
		const pattern = namePattern(request);
		const reportPath = posix.join(scratch, "report.json");
		return {
			command: {
				program: "jest",
				args: [
					...minimal ? ["--config", JSON.stringify({
						testRegex: ".",
						testEnvironment: "node"
					})] : [],
					...flags,
					"--json",
					`--outputFile=${reportPath}`,
					"--no-coverage",
					"--runInBand",
					"--forceExit",
					...pattern ? [`--testNamePattern=${pattern}`] : [],
					...cacheFolder && !isOld ? [`--cacheDirectory=${cacheFolder}`] : [],
					...isOld ? [] : ["--ci", "--runTestsByPath"],
					"--no-watchman",
					path
				]
			},
			reportPath,
			read: ([report]) => readJestReport(report, path)
		};
	}
};
// src/ecosystems/javascript/runners/mocha.ts
const mocha = {
	name: "mocha",
	package: "mocha",
	modules: ["mocha"],
	startedAt: startedBy("mocha"),
	wrappers: /^(?:ts-mocha|mochapack|mocha-webpack)$/,
	configFile: /^\.mocharc(?:\.\w+)?$|^mocha\.opts$/,
	manifestKey: "mocha",
	valueFlags: [
		...NODE_VALUE_FLAGS,
		"--config",
		"--opts",
		"--ui",
		"-u",
		"--timeout",
		"-t",
		"--file",
		"--compilers"
	],
	switchFlags: NODE_SWITCH_FLAGS,
	hasGlobals: true,
	compiles: false,
	plan(request) {
		const { path, flags, major } = request;
		const pattern = namePattern(request);
		const args = [
			...flags,
			...major !== void 0 && major >= 8 ? ["--no-parallel", "--no-bail"] : [],
			"--reporter",
			shimPath("javascript", "mocha-reporter.cjs"),
			...pattern ? ["--grep", pattern] : [],
			path
		];
		return shimPlan(request, {
			program: "mocha",
			args
		});
	}
};
// src/ecosystems/javascript/runners/node-test.ts
const nodeTest = {
	name: "node:test",
	modules: ["node:test"],
	startedAt: (words) => words.findIndex((word) => word === "borp" || /^(?:node|tsx)$/.test(word) && words.includes("--test")),
	valueFlags: NODE_VALUE_FLAGS,
	switchFlags: NODE_SWITCH_FLAGS,
	startsNode: true,
	compiles: false,
	plan(request) {
		const titles = new Set(request.selectors?.flat());
		const args = [
			...request.flags,
			`--test-reporter=${shimPath("javascript", "node-test-reporter.cjs")}`,
			...[...titles].map((title) => `--test-name-pattern=^${escapeRegExp(title)}$`),
			request.path
		];
		return shimPlan(request, {
			program: "node",
			args
		});
	}
};
// src/ecosystems/javascript/runners/qunit.ts
const FILE_TROUBLE = /^global failure$|Failed to load the test file/;
const qunit = {
	name: "qunit",
	package: "qunit",
	modules: ["qunit"],
	startedAt: startedBy("qunit"),
	valueFlags: ["--require"],
	compiles: false,
	plan({ path, flags, selectors }) {
		const titles = selectors?.map((selector) => escapeRegExp(selector.at(-1) ?? ""));
		const filter = titles ? ["--filter", `/: (?:${titles.join("|")})$/`] : [];
		return {
			command: {
				program: "qunit",
				args: [
					...flags,
					"--reporter",
					"tap",
					...filter,
					path
				]
			},
			read: ([output = ""]) => readQUnit(output)
		};
	}
};
function readQUnit(output) {
	const all = readTap(withoutColour(output)).results.map(({ path, status, failures }) => ({
		path: path.flatMap((name) => name.split(" > ")),
		status,
		failures: failures.map((failure) => {
			const thrown = /^(?:Died on test #\d+|Promise rejected during ".*"): (.*)/.exec(failure.message)?.[1];
			return thrown ? {
				...failure,
				message: thrown
			} : {
				...failure,
				isAssertion: /^actual\b/m.test(failure.message)
			};
		})
	}));
	const trouble = all.filter(({ path }) => FILE_TROUBLE.test(path.join(" ")));
	const error = trouble[0]?.failures[0];
	return {
		results: all.filter((result) => !trouble.includes(result)),
		...error ? { error } : {}
	};
}
// src/ecosystems/javascript/runners/tap.ts
const FIRST_WITH_PLUGINS = 18;
const tap = {
	name: "tap",
	package: "tap",
	modules: ["tap"],
	startedAt: startedBy("tap"),
	configFile: /^\.taprc$/,
	manifestKey: "tap",
	valueFlags: ["--node-arg", "--timeout"],
	startsNode: true,
	compiles: false,
	plan({ path, root, cwd, flags, selectors, major = FIRST_WITH_PLUGINS }) {
		const titles = new Set(selectors?.map(([title = ""]) => escapeRegExp(title)));
		const grep = selectors && `/^\\s*(?:${[...titles].join("|")})\\s*$/`;
		const hasPlugins = major >= FIRST_WITH_PLUGINS;
		const args = [
			"--reporter=tap",
			"--disable-coverage",
			"--allow-empty-coverage",
			"--no-bail"
		];
		return {
			command: hasPlugins ? {
				program: "tap",
				args: [
					...flags,
					...args,
					...grep ? [`--grep=${grep}`] : [],
					path
				]
			} : {
				program: "node",
				args: [...nodeArguments(flags), path],
				...grep ? { env: { TAP_GREP: grep } } : {}
			},
			read: ([output = ""]) => readTapTests(output, {
				folder: posix.relative(root, cwd),
				isWrappedInFile: hasPlugins
			})
		};
	}
};
function nodeArguments(flags) {
	return flags.flatMap((flag, index) => {
		const previous = flags[index - 1] ?? "";
		return /^--(?:timeout|node-arg$)/.test(flag) || previous === "--timeout" ? [] : [flag.replace(/^--node-arg=/, "")];
	});
}
// src/ecosystems/javascript/runners/tape.ts
const tape = {
	name: "tape",
	package: "tape",
	modules: ["tape"],
	startedAt: startedBy("tape"),
	valueFlags: ["--require", "-r"],
	startsNode: true,
	compiles: false,
	plan: (request) => preloadPlan(request, "tape-preload.cjs")
};
// src/ecosystems/javascript/runners/uvu.ts
const uvu = {
	name: "uvu",
	package: "uvu",
	modules: ["uvu"],
	startedAt: startedBy("uvu"),
	valueFlags: ["--require", "-r"],
	startsNode: true,
	compiles: false,
	plan: (request) => preloadPlan(request, "uvu-preload.cjs")
};
// src/ecosystems/javascript/runners/vitest.ts
const vitest = {
	name: "vitest",
	package: "vitest",
	modules: ["vitest", "vite-plus/test"],
	startedAt: startedBy("vitest"),
	wrappers: /^vp$/,
	configFile: /^vitest\.(?:config|workspace)\.\w+$/,
	valueFlags: [
		"--config",
		"-c",
		"--environment",
		"--pool",
		"--testTimeout"
	],
	switchFlags: /^--(?:globals|dom)$/,
	hasGlobals: true,
	compiles: true,
	plan(request) {
		const { path, scratch, flags, minimal, major, checksTypes } = request;
		const pattern = namePattern(request);
		const reportPath = posix.join(scratch, "report.json");
		const configPath = posix.join(scratch, "vitest.config.mjs");
		return {
			command: {
				program: "vitest",
				args: [
					"run",
					path,
					...minimal ? ["--config", configPath] : [],
					...flags,
					"--reporter=json",
					`--reporter=${shimPath("javascript", "vitest-reporter.mjs")}`,
					`--outputFile=${reportPath}`,
					"--coverage.enabled=false",
					...major === 0 ? [] : [`--typecheck.enabled=${checksTypes}`],
					...pattern ? [`--testNamePattern=${pattern}`] : []
				],
				env: { FIRSTFAIL_EVENTS: `${reportPath}l` }
			},
			files: minimal ? { [configPath]: minimalConfig(request, minimal.conditions) } : {},
			reportPath: `${reportPath}*`,
			read: (reports) => readReports(reports, request)
		};
	}
};
function readReports(reports, { path, checksTypes }) {
	const isEvents = (text) => /^\{"(?:stray|error)":/.test(text);
	const report = readJestReport(reports.find((text) => !isEvents(text)), path, checksTypes);
	const events = reports.filter(isEvents).flatMap(eventsOf);
	const error = events.find((event) => event.error)?.error;
	if (error) return {
		results: [],
		error
	};
	return {
		...report,
		results: withStrayErrors(report.results, events.flatMap(({ stray }) => stray ?? []))
	};
}
function minimalConfig({ root, file }, own) {
	const resolve = own.length > 0 ? { conditions: [
		...own,
		"module",
		"node"
	] } : {};
	const include = [file.replace(/[^\w/.-]/g, "?")];
	return `export default ${JSON.stringify({
		root,
		resolve,
		ssr: { resolve },
		test: {
			include,
			globals: true
		}
	})};\n`;
}
// src/ecosystems/javascript/runners/table.ts
const RUNNERS$2 = [
	vitest,
	jest,
	mocha,
	ava,
	tape,
	nodeTest,
	tap,
	uvu,
	jasmine,
	qunit,
	bun
];
// src/ecosystems/javascript/run/test-steps.ts
const TEST_SCRIPT = /test|spec|unit|jest|mocha|ava|tape|cov/;
const RUNS_NO_FILE = /^(?:echo|exit|true|date|cd|rm|rimraf|mkdir|cp|tsc|rollup|webpack|tsup|babel|flow|tstyche|pnpm|yarn|bun|deno|turbo|nx|lerna|ng|grunt|gulp|make|karma|playwright|cypress)$/;
const SHELL_OPERATOR = /^(?:&&|\|\|?|;|>>?)$/;
function testSteps({ scripts, dir }, file) {
	const steps = ["test", ...Object.keys(scripts).filter((name) => name !== "test" && TEST_SCRIPT.test(name))].flatMap((name) => stepsOf(scripts, name));
	return [...steps.filter(({ words }) => words.some((word) => covers$1(word, dir, file))), ...steps];
}
function covers$1(word, dir, file) {
	const fixedPart = posix.join(dir, word.replace(/[^/]*[*{].*$/, "")).replace(/\/$/, "");
	return fixedPart !== dir && isWithin(file, fixedPart);
}
function unknownTestCommands({ scripts }) {
	return stepsOf(scripts, "test").filter((step) => !step.scripts.some((name) => /^(?:pre|post)|lint|build|format|types?\b/.test(name))).map(({ words }) => firstCommand(words)).filter((words) => {
		const [program] = withoutLaunchers(words);
		const isKnown = RUNNERS$2.some((runner) => runner.startedAt(words) >= 0);
		return program && !isKnown && !SIDE_PROGRAM.test(program) && !RUNS_NO_FILE.test(program);
	});
}
function withoutLaunchers(words) {
	const [first = "", second] = words;
	if (/^(?:npm|pnpm|yarn)$/.test(first) && second === "exec") return withoutLaunchers(words.slice(2));
	const isLauncher = /^(?:\w+=.*|cross-env|env|npx|bunx|c8|-.*)$/s.test(first);
	if (/^(?:-r|--reporter|--lines|--include|--exclude|-x|-o)$/.test(first)) return withoutLaunchers(words.slice(2));
	return isLauncher ? withoutLaunchers(words.slice(1)) : [...words];
}
function firstCommand(words) {
	const end = words.findIndex((word) => SHELL_OPERATOR.test(word));
	return words.slice(0, end < 0 ? void 0 : end);
}
// src/ecosystems/javascript/run/runner-setup.ts
const TYPE_TEST = /\.(?:test|spec)-d\.[cm]?tsx?$/;
function setupOf(runner, place) {
	const { tree, layout, file } = place;
	const homes = [layout.tested, layout.root];
	const stepIn = (home) => testSteps(home, file).find(({ words }) => runner.startedAt(words) >= 0)?.words;
	const isInstalled = homes.some(({ development, runtime }) => (runner.package ?? "") in {
		...development,
		...runtime
	});
	const commandIn = (home) => stepIn(home) ?? (isInstalled ? void 0 : wrapperIn(runner, home));
	const hasConfig = ({ dir, manifest }) => configFilesIn(runner, tree, [dir]).length > 0 || (runner.manifestKey ?? "") in manifest;
	const home = configuredHome(place) ?? homes.find((one) => commandIn(one) || hasConfig(one)) ?? layout.tested;
	return setupFrom(runner, place, home, commandIn(home) ?? []);
}
function setupFrom(runner, place, home, words) {
	const { tree, layout, file, settings } = place;
	const start = runner.startedAt(words);
	const command = withoutLaunchers(words);
	const before = words.slice(0, start < 0 ? words.length - command.length : start);
	const env = assignmentsIn(before.filter((word) => !word.includes("$")));
	const nodeOptions = [env.NODE_OPTIONS ?? [], before.includes("node") ? keptFlags(before.slice(before.indexOf("node")), NODE_VALUE_FLAGS, NODE_SWITCH_FLAGS) : []].flat();
	const namesTests = (word) => word.includes("*") || covers$1(word, home.dir, file) && (runner === anyScript || word !== "test");
	const firstFlag = runner === anyScript ? -1 : command.findIndex((word) => word.startsWith("-"));
	const launcher = start < 0 ? command.slice(0, firstFlag < 0 ? void 0 : firstFlag) : [];
	const checksTypes = runner.name === "vitest" && TYPE_TEST.test(file);
	const dirs = [
		home.dir,
		posix.join(home.dir, "test"),
		layout.root.dir
	];
	const typeSettings = checksTypes ? dirs.map((dir) => posix.join(dir, "tsconfig.json")) : [];
	return {
		runner,
		home,
		launcher: launcher.filter((word) => !namesTests(word)),
		prefix: [],
		flags: [...keptFlags(words.slice(start + 1), runner.valueFlags, runner.switchFlags), ...settings.args],
		env: {
			...env,
			...nodeOptions.length > 0 ? { NODE_OPTIONS: nodeOptions.join(" ") } : {}
		},
		configFiles: [...configFilesIn(runner, tree, dirs), ...new Set(typeSettings.filter((path) => tree.has(path)))],
		manifestConfig: runner.manifestKey ? home.manifest[runner.manifestKey] : void 0,
		checksTypes
	};
}
function configuredHome({ tree, settings: { cwd } }) {
	return cwd !== void 0 && tree.paths.some((path) => isWithin(path, cwd)) ? readPackage(tree, cwd) : void 0;
}
function wrapperIn(runner, home) {
	const commands = runner.wrappers || runner === anyScript ? unknownTestCommands(home) : [];
	return commands.find((words) => runner.wrappers?.test(withoutLaunchers(words)[0] ?? "")) ?? commands.find((words) => /test|spec/.test(words.join(" "))) ?? commands.at(-1);
}
function commandKey({ runner, launcher, prefix, flags, env, home, checksTypes }) {
	return JSON.stringify([
		runner.name,
		launcher,
		prefix,
		flags,
		env,
		home.dir,
		checksTypes
	]);
}
function filesNamedBy(setup, tree) {
	const command = [
		...setup.prefix,
		...setup.launcher,
		...setup.flags
	].join(" ");
	const named = [{
		dir: setup.home.dir,
		text: `${command} ${JSON.stringify(setup.manifestConfig ?? "")}`
	}, ...setup.configFiles.flatMap((path) => [posix.dirname(path), setup.home.dir].map((dir) => ({
		dir,
		text: tree.read(path) ?? ""
	})))].flatMap(({ dir, text }) => (text.replaceAll("<rootDir>", ".").match(/[\w.@/-]*[./][\w@-][\w.@/-]*/g) ?? []).flatMap((word) => resolveFile(tree, posix.join(dir, word)) ?? []));
	return [...new Set(named)].filter((path) => posix.basename(path) !== "package.json");
}
function configFilesIn({ configFile }, tree, dirs) {
	return tree.paths.filter((path) => configFile?.test(posix.basename(path)) && dirs.includes(posix.dirname(path)));
}
function keptFlags(words, valueFlags, switchFlags) {
	return words.flatMap((word, index) => {
		if (valueFlags.includes(word)) return words.slice(index, index + 2);
		return valueFlags.includes(word.replace(/=.*/s, "")) || switchFlags?.test(word) ? [word] : [];
	});
}
// src/ecosystems/javascript/run/project-view.ts
function readProject(tree, files) {
	const layout = layoutOf$1(tree, files[0] ?? "");
	return {
		tree,
		layout,
		closure: closureOf$1(tree, layout, files)
	};
}
function configClosure(setup, { tree, layout }) {
	return closureOf$1(tree, layout, [...setup.configFiles, ...filesNamedBy(setup, tree)]);
}
function runnerText(setup, view) {
	const { tree, layout } = view;
	const dirs = [layout.tested.dir, layout.root.dir];
	const { name } = setup.runner;
	const implicit = {
		jest: /^(?:\.babelrc|babel\.config|\.swcrc)/,
		vitest: /^vite\.config\./
	}[name];
	const implicitFiles = tree.paths.filter((path) => dirs.includes(posix.dirname(path)) && implicit?.test(posix.basename(path)));
	return [
		name,
		name === "jest" && "babel" in setup.home.manifest ? "babel" : "",
		setup.checksTypes ? "typescript vue-tsc" : "",
		[
			...setup.prefix,
			...setup.launcher,
			...setup.flags
		].join(" "),
		setup.env.NODE_OPTIONS ?? "",
		JSON.stringify(setup.manifestConfig ?? ""),
		...configClosure(setup, view).packages.keys(),
		...[...setup.configFiles, ...implicitFiles].map((path) => `${path.replace(/rc\b/, "")} ${tree.read(path) ?? ""}`),
		...filesNamedBy(setup, tree).flatMap((path) => /config/.test(path) ? tree.read(path) ?? "" : [])
	].join("\n");
}
// src/ecosystems/javascript/run/choose-runner.ts
const JASMINE_MATCHER = /\)\s*\.(?:not\.)?to(?:Be|Equal|Have|Throw|Contain|Match)\w*\(/;
function importedRunner({ tree, closure }, file) {
	const importedBy = (files) => {
		const specifiers = files.flatMap((path) => importsOf$1(path, tree.read(path) ?? ""));
		return RUNNERS$2.find(({ modules }) => modules.some((name) => specifiers.includes(name)));
	};
	const helpers = RUNNERS$2.flatMap(({ modules }) => modules.flatMap((name) => closure.packages.get(name) ?? []));
	const usesQUnit = /^\s*QUnit\.(?:test|module)\b/m.test(tree.read(file) ?? "");
	return importedBy([file]) ?? (usesQUnit ? qunit : importedBy(helpers));
}
function declaredRunner(view, file) {
	const homes = [view.layout.tested, view.layout.root];
	const started = homes.flatMap((home) => testSteps(home, file)).flatMap(({ words }) => RUNNERS$2.filter((runner) => runner.startedAt(words) >= 0));
	const listed = homes.flatMap((home) => RUNNERS$2.filter((runner) => isListed(runner, home)));
	const all = [
		...started,
		...listed,
		...homes.flatMap((home) => wrappedRunners(view, home))
	];
	const chosen = all.find(({ hasGlobals }) => hasGlobals) ?? all[0];
	if (homes.some(({ development }) => "jasmine-core" in development || "jasmine" in development) && JASMINE_MATCHER.test(view.tree.read(file) ?? "") && (chosen ?? mocha) === mocha && !view.closure.packages.has("expect")) return jasmine;
	return chosen ?? (homes.some((home) => unknownTestCommands(home).length > 0) ? anyScript : void 0);
}
function isListed(runner, { development, runtime }) {
	return runner.package !== void 0 && runner.package in {
		...development,
		...runtime
	};
}
function wrappedRunners({ tree }, home) {
	const programs = unknownTestCommands(home).map((words) => withoutLaunchers(words)[0] ?? "");
	const files = tree.paths.filter((path) => posix.dirname(path) === home.dir).map((path) => posix.basename(path));
	const leavesTraces = ({ name, wrappers, configFile, manifestKey = "" }) => wrappers !== void 0 && (manifestKey in home.manifest || `@types/${name}` in home.development || files.some((file) => configFile?.test(file)));
	return [...RUNNERS$2.filter(({ wrappers }) => programs.some((program) => wrappers?.test(program))), ...programs.length > 0 ? RUNNERS$2.filter(leavesTraces) : []];
}
// src/ecosystems/javascript/run/runner-config.ts
const SUPPORT_NAME = /config|setup|teardown|mock|register|(?:^|\/)scripts\/|(?:^|[./])(?:vitest|jest|mocha)[.-]/i;
function runnerConfigs(fix, snapshot, file) {
	const { tree, layout } = snapshot;
	const place = {
		tree,
		layout,
		file,
		settings: fix.settings
	};
	const sameRunner = setupOf(fix.setup.runner, place);
	const declared = fix.isOnlyChoice ? void 0 : declaredRunner(snapshot, file);
	const ownRunner = declared?.hasGlobals && fix.setup.runner.hasGlobals ? declared : fix.setup.runner;
	const own = {
		variant: "own-config",
		setup: setupOf(ownRunner, place),
		isMinimal: false,
		isOwn: true,
		alterations: [],
		carry: [],
		edits: {}
	};
	const minimal = {
		variant: "no-config",
		setup: {
			...fix.setup,
			home: configuredHome(place) ?? layout.tested,
			prefix: [],
			flags: fix.settings.args,
			configFiles: [],
			manifestConfig: void 0
		},
		isMinimal: true,
		isOwn: false,
		alterations: [`Ran ${fix.setup.runner.name} without the project's configuration.`],
		carry: [],
		edits: {
			...removalOf(sameRunner.configFiles),
			...withManifestConfig(snapshot, sameRunner, void 0)
		}
	};
	return [
		carriedConfig(fix, snapshot, sameRunner, own),
		own,
		minimal
	];
}
function carriedConfig(fix, snapshot, sameRunner, own) {
	const { setup, view } = fix;
	const isCarried = (path) => setup.configFiles.includes(path) || fix.isTestSide(path) || SUPPORT_NAME.test(path) && !snapshot.tree.has(path);
	const carry = configClosure(setup, view).files.filter((path) => isCarried(path) && view.tree.read(path) !== snapshot.tree.read(path));
	const stale = sameRunner.configFiles.filter((path) => !setup.configFiles.includes(path));
	const home = readPackage(snapshot.tree, setup.home.dir);
	const edits = {
		...removalOf(stale),
		...withManifestConfig(snapshot, {
			...sameRunner,
			home
		}, setup.manifestConfig)
	};
	const isOwn = carry.length + Object.keys(edits).length === 0 && commandKey(setup) === commandKey(own.setup);
	const files = carry.length > 0 ? ` (${listSome(carry.map((path) => posix.basename(path)))})` : "";
	return {
		variant: "fix-config",
		setup: setup.home.dir === fix.settings.cwd ? {
			...setup,
			home: sameRunner.home
		} : setup,
		isMinimal: false,
		isOwn,
		alterations: isOwn ? [] : [`Ran ${setup.runner.name} with the fix's configuration${files}.`],
		carry,
		edits
	};
}
function removalOf(paths) {
	return Object.fromEntries(paths.map((path) => [path, null]));
}
function withManifestConfig({ tree }, { runner, home }, config) {
	const key = runner.manifestKey;
	if (!key || JSON.stringify(home.manifest[key]) === JSON.stringify(config)) return {};
	const path = manifestPath$1(home.dir);
	return tree.has(path) ? { [path]: JSON.stringify({
		...home.manifest,
		[key]: config
	}) } : {};
}
// src/ecosystems/javascript/recipes.ts
async function recipesFor$1(strategy, snapshot, firstVariant) {
	const view = readProject(snapshot.tree, strategy.files);
	const { tree, layout, closure } = view;
	const build = buildOf(tree, layout, closure, strategy.install === "full" ? "whole" : "needed");
	const isFirst = ({ variant }) => VARIANT_IDS.usesConfig(firstVariant, variant);
	const configs = runnerConfigs(strategy.fix, view, strategy.files[0] ?? "").sort((a, b) => Number(isFirst(b)) - Number(isFirst(a)));
	const [first] = configs;
	const builds = strategy.build === "always" || build.isRequired;
	const afterLoading = builds ? ["test-build", "run"] : [
		"source-build",
		"test-build",
		"run"
	];
	const variants = [
		{
			config: first,
			builds,
			ownTools: false,
			helpsWith: []
		},
		{
			config: first,
			builds,
			ownTools: true,
			helpsWith: ["source-build"]
		},
		...configs.slice(1).map((config) => ({
			config,
			builds,
			ownTools: false,
			helpsWith: afterLoading
		})),
		...build.outputs.length > 0 ? [{
			config: first,
			builds: true,
			ownTools: true,
			helpsWith: afterLoading
		}] : [],
		...strategy.ownWay && !build.isRequired ? [{
			config: first,
			builds: false,
			ownTools: false,
			helpsWith: ["source-build"]
		}] : []
	];
	const [plain, ...others] = await Promise.all(variants.map((variant) => recipeOf$1(strategy, snapshot, view, build, variant)));
	const adapted = await adaptedRecipes(strategy, snapshot, view, plain);
	const nodes = await strategy.project.toolchains(findNodes);
	const { recipes: elsewhere, advice } = onOtherNode(plain, nodes, snapshot, firstVariant);
	const otherInstalls = [...withFixDependencies(strategy, view, plain), ...withoutInstallScripts(plain)];
	const all = [
		plain,
		...adapted,
		...others,
		...elsewhere,
		...otherInstalls
	];
	return withFirst(all, firstVariant).map((recipe) => ({
		...recipe,
		advice
	}));
}
async function recipeOf$1(strategy, snapshot, view, build, variant) {
	const { config, builds, helpsWith } = variant;
	const { overrides } = strategy.project;
	const extras = ownDevelopmentDependencies(strategy, view, build, variant);
	const detected = builds ? build.commands : [];
	const commands = overrides.build ? [shellCommand(overrides.build, ".", binFolders("."))] : detected;
	return {
		variant: config.variant,
		identity: JSON.stringify([
			config.isOwn || config.variant,
			commands,
			extras
		]),
		helpsWith,
		alterations: config.alterations,
		carry: config.carry,
		edits: config.edits,
		...await installOf$1(strategy, snapshot, view, extras),
		...ownPackageLinks(view.layout, strategy.fix.view.layout, view.closure),
		build: commands,
		buildOutputs: commands.length > 0 && !overrides.build ? build.outputs : [],
		testBuild: overrides.testBuild ? [shellCommand(overrides.testBuild, ".", binFolders("."))] : [],
		run: (request) => runPlan(strategy, snapshot, view, config, request)
	};
}
function installOf$1(strategy, snapshot, { layout, closure }, extras) {
	const install = configuredInstall(strategy.project.overrides.install);
	if (install) return Promise.resolve({
		tools: [],
		install
	});
	if (strategy.install === "full") return fullInstall(snapshot, layout);
	return runtimeInstall(snapshot, layout, extras, [...closure.packages.keys()]);
}
function ownDevelopmentDependencies(strategy, view, build, variant) {
	const { tree, layout, closure } = view;
	const { isTestSide } = strategy.fix;
	const members = [layout.root, ...workspaceClosure(layout, [...closure.packages.keys()])];
	const declared = Object.assign({}, ...members.map(({ development }) => development));
	const isSource = (path) => SCRIPT_FILE.test(path) && !isTestSide(path) && members.some(({ dir }) => isWithin(path, posix.join(dir, "src")));
	const bundled = variant.builds ? closureOf$1(tree, layout, tree.paths.filter(isSource)).packages : [];
	const product = [...closure.packages, ...bundled].filter(([name, importers]) => !importers.every(isTestSide) || isLocal(declared[name] ?? "")).map(([name]) => name);
	const buildTools = variant.builds ? toolsNamedIn(build.text, members) : [];
	const ownRunner = variant.config.variant === "own-config" ? toolsNamedIn(runnerText(variant.config.setup, view), members) : [];
	const lacking = [...buildTools, ...ownRunner].filter((name) => !(name in strategy.toolbox));
	const wanted = [
		...product,
		...lacking,
		...variant.ownTools ? buildTools : []
	];
	const isExternal = (name) => name in declared && !layout.packages.some((member) => member.name === name);
	return [...new Set(wanted)].filter(isExternal).sort();
}
function runPlan(strategy, { kept, isFresh }, { layout }, config, request) {
	const { runner, home, launcher, prefix, flags, checksTypes } = config.setup;
	const env = {
		...config.setup.env,
		...strategy.ownWay ? strategy.fix.setup.env : {}
	};
	const declared = {
		...layout.root.development,
		...home.development
	}[runner.package ?? ""];
	const inToolbox = strategy.toolbox[runner.package ?? ""];
	const plan = runner.plan({
		...request,
		path: posix.join(request.root, request.file),
		cwd: posix.join(request.root, home.dir),
		launcher,
		flags,
		checksTypes,
		cacheFolder: isFresh ? void 0 : kept,
		major: majorOf(strategy.install === "full" ? declared ?? inToolbox : inToolbox ?? declared),
		minimal: config.isMinimal ? { conditions: sourceConditions(layout.packages) } : void 0
	});
	const loader = strategy.needsLoader && !runner.compiles ? { NODE_OPTIONS: `${env.NODE_OPTIONS ?? ""} --import=tsx` } : {};
	const start = launcher.length > 0 ? launcher : [plan.command.program];
	const [program = "", ...args] = [
		...prefix,
		...start,
		...plan.command.args
	];
	const place = {
		program,
		args,
		cwd: home.dir,
		path: binFolders(home.dir)
	};
	return {
		...plan,
		command: {
			...plan.command,
			...place,
			env: {
				...env,
				...loader,
				...plan.command.env
			}
		}
	};
}
// src/ecosystems/javascript/run/script-calls.ts
const DEEPEST = 6;
const TASK_RUNNER = /^(?:turbo|lerna|nx)$/;
const WORKSPACE_FLAG = /^(?:-r|--recursive|--filter|-F|--workspaces?|-ws|workspaces?)(?:=|$)/;
function throughScripts(tree, tested, command) {
	const words = withoutLaunchers(command.words);
	const inMembers = callInMembers(words, tested);
	const home = inMembers ? tested : readPackage(tree, command.cwd);
	const call = inMembers ?? scriptsCalled(words, Object.keys(home.scripts));
	if (!call) return [command];
	if (command.scripts.length > DEEPEST) return [];
	const commandsOf = (name, args = "") => {
		if (!Object.hasOwn(home.scripts, name)) return [];
		const place = {
			source: command.source || manifestPath$1(home.dir),
			cwd: posix.normalize(home.dir),
			env: command.env
		};
		return commandsOfScript(`${home.scripts[name]} ${args}`, place).flatMap((inner) => throughScripts(tree, tested, {
			...inner,
			scripts: [...command.scripts, name]
		}));
	};
	return call.names.flatMap((name) => [...commandsOf(`pre${name}`), ...commandsOf(name, call.args)]);
}
function callInMembers(words, tested) {
	const isManager = /^(?:npm|pnpm|yarn|bun)$/.test(words[0] ?? "");
	return words.slice(0, 2).some((word) => TASK_RUNNER.test(word)) || isManager && words.some((word) => WORKSPACE_FLAG.test(word)) ? {
		names: words.filter((word) => Object.hasOwn(tested.scripts, word)),
		args: ""
	} : void 0;
}
// src/ecosystems/javascript/run/own-ways.ts
const MAX_WAYS = 3;
const BUILD_SCRIPT = /^(?:build|compile|bundle|pretest)\b/;
const OF_THE_TERMINAL = /^(?:FORCE_COLOR|NO_COLOR|HUSKY|NODE_V8_COVERAGE)$/;
const NOT_OURS_TO_COPY = /^-(?:[RgtfiwbujpC]$|-$|-test$|-run$|-ci$|-tap$|-json$|-all$|-100$|.*(?:report|cov|watch|output|bail|shard|grep|filter|match|pattern|update|parallel|jobs|workers|concurrency|exit|runInBand|retr|colou?r|verbose|silent|recursive|typecheck|changed|ignore|exclude|passWith))/i;
function ownWays(lean, place, ownCommands) {
	const { tree, layout, file } = place;
	const npmTest = [layout.tested, layout.root].map(({ dir }) => ({
		source: "",
		cwd: dir,
		env: {},
		words: ["npm", "test"]
	}));
	const commands = [...ownCommands, ...npmTest].flatMap((command) => throughScripts(tree, layout.tested, {
		...command,
		scripts: []
	}));
	const buildsBefore = (command) => commands.slice(0, commands.indexOf(command)).some(({ source, scripts }) => source === command.source && scripts.some((name) => BUILD_SCRIPT.test(name)));
	const running = commands.filter((command) => isWithin(file, command.cwd) && starts(lean.runner, command, place));
	const naming = running.filter((command) => pathsIn(lean.runner, command).some((path) => selects(path, command, file)));
	const general = running.filter((command) => pathsIn(lean.runner, command).length === 0);
	const ways = [...naming, ...general].map((command) => ({
		setup: wholeSetup(lean.runner, place, command),
		builds: buildsBefore(command),
		source: command.source
	}));
	const distinct = [...groupBy(ways, ({ setup }) => commandKey(setup)).values()].flatMap((alike) => alike.slice(0, 1));
	return distinct.length > 0 ? distinct.slice(0, MAX_WAYS) : [{
		setup: lean,
		builds: false,
		source: "the project"
	}];
}
function starts(runner, { words, cwd }, { tree, file }) {
	const [program, second] = withoutLaunchers(words);
	if (/^(?:echo|npm)$/.test(program ?? "") || /^(?:add|install|i|up|remove)$/.test(second ?? "")) return false;
	if (runner.startedAt(words) >= 0) return true;
	const home = readPackage(tree, cwd);
	if (testSteps(home, file).some((step) => runner.startedAt(step.words) >= 0)) return false;
	const wrapper = withoutLaunchers(wrapperIn(runner, home) ?? []);
	return wrapper.length > 0 && wrapper[0] === program && (program !== "node" || wrapper[1] === second);
}
function pathsIn(runner, { words }) {
	const start = runner.startedAt(words);
	const args = start < 0 ? [] : words.slice(start + 1);
	return args.filter((word, index) => isPath(word) && !runner.valueFlags.includes(args[index - 1] ?? ""));
}
function isPath(word) {
	return !word.startsWith("-") && /[/*]|^(?:tests?|specs?|src|lib)$|\.[cm]?[jt]sx?$/.test(word);
}
function selects(word, { cwd }, file) {
	return /^(?:\.\/)?[^/]*[*{]/.test(word) || covers$1(word, cwd, file) || file.includes(posix.normalize(word));
}
function wholeSetup(runner, place, { words, cwd, env }) {
	const home = configuredHome(place) ?? readPackage(place.tree, cwd);
	const setup = setupFrom(runner, place, home, words);
	const start = runner.startedAt(words);
	const args = start < 0 ? withoutLaunchers(words).slice(setup.launcher.length) : words.slice(start + 1);
	const known = Object.entries(env).filter(([name, value]) => !OF_THE_TERMINAL.test(name) && !value.includes("\uFFFD"));
	const options = [env.NODE_OPTIONS, setup.env.NODE_OPTIONS].filter((one) => one && !one.includes("\uFFFD"));
	const configText = setup.configFiles.map((path) => place.tree.read(path)).join("\n");
	return {
		...setup,
		prefix: prefixOf(words.slice(0, Math.max(0, start))),
		flags: runner === anyScript || runner.startsNode ? nodeFlags(setup, args) : [...allFlags(runner, args), ...place.settings.args],
		env: {
			...Object.fromEntries(known),
			...options.length > 0 ? { NODE_OPTIONS: options.join(" ") } : {}
		},
		checksTypes: setup.checksTypes || runner.name === "vitest" && (args.some((arg) => /^--typecheck(?!.*=false)/.test(arg)) || /typecheck:\s*\{[^}]*enabled:\s*true/.test(configText))
	};
}
function prefixOf(before) {
	const words = withoutLaunchers(before);
	return /^(?:node|pnpm|yarn|bun)$/.test(words[0] ?? "") && !/\.[cm]?js$/.test(words[1] ?? "") || words.some((word) => word.includes("\uFFFD")) ? [] : words;
}
function nodeFlags({ flags }, args) {
	const strict = /^--(?:throw-deprecation|pending-deprecation|unhandled-rejections=|no-experimental-|env-file=)/;
	return [...args.filter((arg) => strict.test(arg)), ...flags];
}
function allFlags({ valueFlags }, args) {
	return args.flatMap((arg, index) => {
		const isListed = valueFlags.includes(arg.replace(/=.*/s, ""));
		if (!arg.startsWith("-") || !isListed && NOT_OURS_TO_COPY.test(arg.replace(/=.*/s, ""))) return [];
		const next = args[index + 1] ?? "-";
		const flag = !arg.includes("=") && (isListed || !(next.startsWith("-") || next === "run" || isPath(next))) ? [arg, next] : [arg];
		return flag.some((word) => word.includes("\uFFFD")) ? [] : flag;
	});
}
// src/model/script.ts
const LARGEST_SCRIPT = 1048576;
const INTERPRETERS$1 = {
	".rb": "ruby",
	".pl": "perl",
	".php": "php",
	".lua": "lua"
};
function commandOfScript({ path, text }) {
	return text.startsWith("#!") ? [path] : [INTERPRETERS$1[posix.extname(path)] ?? "bash", path];
}
// src/ecosystems/javascript/runners/reproduction.ts
function reproductionRunner(text) {
	return {
		name: "the script",
		modules: [],
		startedAt: () => -1,
		valueFlags: [],
		compiles: false,
		isExitCodeOnly: true,
		plan(request) {
			const { path, flags } = request;
			const [program, ...args] = SCRIPT_FILE.test(path) ? [
				"node",
				...flags,
				`--require=${shimPath("javascript", "script-preload.cjs")}`,
				path
			] : commandOfScript({
				path,
				text
			});
			return {
				...shimPlan(request, {
					program,
					args
				}),
				read: ([report = ""], exitCode) => readExitCode(exitCode, eventsOf(report).findLast(({ error }) => error)?.error)
			};
		}
	};
}
// src/ecosystems/javascript/suites.ts
const DECLARES_TESTS$1 = /(?:^|[\s;({=])(?:describe|it|test|suite|specify|tape)(?:\.\w+)*\s*[(`]|['"](?:tape|ava|uvu|(?:node|bun):test)['"]|(?:from |require\()['"]tap['"]|\bQUnit\.test\(/;
const MISSING_MODULE = /(?:Cannot find (?:module|package|dependency)|Failed to resolve import) ['"]([^'"]+)/;
const SUPPORT_FOLDER = /(?:^|\/)(?:_*fixtures?_*|__mocks__|testdata|node_modules)\//;
const TYPESCRIPT_LOADER = /ts-node|esbuild-register|@swc-node|babel.register|ts-mocha|strip-types|rewritePaths|\btsx\b|tsimp/;
const javascriptEcosystem = {
	runners: RUNNERS$2.map(({ name }) => name),
	usedInProduction: usedInProduction$1,
	isTestFile(path, { fix, isTestSide, hasTestName }) {
		if (!SCRIPT_FILE.test(path) || !isTestSide(path) || SUPPORT_FOLDER.test(path)) return false;
		const text = fix.read(path) ?? "";
		if (TYPE_TEST.test(path)) return DECLARES_TESTS$1.test(text);
		return hasTestName(path) || DECLARES_TESTS$1.test(text) || isStartedByScript(path, fix.read("package.json") ?? "");
	},
	async suites(files, project) {
		const groups = groupBy(files, (file) => {
			const fix = runnerAtFix([file], project);
			const { runner, flags, checksTypes } = fix?.setup ?? {};
			return JSON.stringify([
				runner?.name,
				flags,
				checksTypes,
				fix?.view.layout.tested.dir
			]);
		});
		const nodes = await project.toolchains(findNodes);
		return [...groups.values()].map((group) => suiteOf$2(group, project, nodes));
	}
};
function isStartedByScript(path, manifestText) {
	return manifestText.split("\n").some((line) => line.includes(path) && /--test\b/.test(line) && !/--(?:import|require)|-r /.test(line));
}
function runnerAtFix(files, project) {
	const [file = ""] = files;
	const view = readProject(project.fix, files);
	const { runner: settings, isTestSide } = project;
	const onlyChoice = file === project.script ? importedRunner(view, file) ?? reproductionRunner(project.fix.read(file) ?? "") : RUNNERS$2.find(({ name }) => name === settings.name) ?? importedRunner(view, file);
	const runner = onlyChoice ?? declaredRunner(view, file);
	if (!runner) return void 0;
	return {
		view,
		setup: setupOf(runner, {
			...view,
			file,
			settings
		}),
		isOnlyChoice: onlyChoice !== void 0,
		settings,
		isTestSide
	};
}
function suiteOf$2(files, project, nodes) {
	const fix = runnerAtFix(files, project);
	if (!fix) return {
		files,
		imported: [],
		harnesses: [],
		conditions: nodes
	};
	const { view, setup } = fix;
	const { tree, layout, closure } = view;
	const members = [layout.root, ...workspaceClosure(layout, [...closure.packages.keys()])];
	const configured = runnerText(setup, view);
	const { runner } = setup;
	const isForBundler = runner === jasmine && !members.some((member) => isListed(runner, member));
	const needsLoader = !runner.compiles && (isForBundler || files.some((file) => TYPESCRIPT_FILE.test(file))) && !TYPESCRIPT_LOADER.test(configured);
	const build = buildOf(tree, layout, closure, "needed");
	const implicit = {
		...runner.package && setup.launcher.length === 0 ? { [runner.package]: runner.range ?? "*" } : {},
		...needsLoader ? { tsx: "4" } : {},
		...build.commands.length > 0 && tree.has(posix.join(layout.root.dir, "tsconfig.json")) ? { tslib: "2" } : {}
	};
	const toolboxOf = (names) => ({
		...implicit,
		...pinnedVersions(tree, layout, [...names, ...Object.keys(implicit)])
	});
	const forTests = [...importedByTests(fix), ...toolsNamedIn(`${configured} ${needsLoader ? "tsconfig" : ""}`, members)];
	const forBuild = [...forTests, ...toolsNamedIn(build.text, members)];
	const everything = members.flatMap(({ development }) => Object.keys(development).filter((name) => isFromRegistry(development[name] ?? "") || development[name] === "catalog:"));
	const mustBuild = build.isRequired || project.overrides.build !== void 0 || !files.every((file) => SCRIPT_FILE.test(file));
	const choices = [
		...mustBuild ? [] : [{
			toolbox: toolboxOf(forTests),
			build: "when-required",
			install: "runtime"
		}],
		...mustBuild || build.commands.length > 0 ? [{
			toolbox: toolboxOf(forBuild),
			build: "always",
			install: "runtime"
		}] : [],
		{
			toolbox: toolboxOf([...forBuild, ...everything]),
			build: "always",
			install: "runtime"
		},
		...mustBuild ? [] : [{
			toolbox: toolboxOf(forTests),
			build: "when-required",
			install: "full"
		}],
		{
			toolbox: toolboxOf(forTests),
			build: "always",
			install: "full"
		}
	];
	const shared = {
		files,
		fix,
		project,
		needsLoader,
		...project.overrides.install ? { toolbox: {} } : {}
	};
	const place = {
		...view,
		file: files[0] ?? "",
		settings: fix.settings
	};
	const installsMore = everything.some((name) => !forTests.includes(name)) || build.commands.length > 0;
	const own = (runner.isExitCodeOnly ? [] : ownWays(setup, place, project.ownCommands())).filter((way) => installsMore || commandKey(way.setup) !== commandKey(setup)).map((way) => ({
		toolbox: toolboxOf([...forTests, ...toolsNamedIn(runnerText(way.setup, view), members)]),
		build: way.builds || mustBuild ? "always" : "when-required",
		install: "full",
		ownWay: sentenceFor(way),
		...shared,
		fix: {
			...fix,
			setup: way.setup
		}
	}));
	const lean = choices.map((choice) => ({
		...choice,
		...shared
	}));
	const unwrapped = lean.slice(0, setup.launcher.length > 0 && setup.configFiles.length > 0 ? 1 : 0).map((one) => ({
		...one,
		fix: {
			...fix,
			setup: {
				...setup,
				launcher: []
			}
		}
	}));
	const larger = setup.launcher.length > 0 && own.length > 0 ? [] : lean.slice(1);
	const distinct = [...groupBy([
		...lean.slice(0, 1),
		...unwrapped,
		...larger,
		...own
	], (one) => JSON.stringify([
		one.toolbox,
		one.install,
		build.commands.length && one.build,
		one.fix.setup.launcher,
		one.ownWay
	])).values()].flatMap((group) => group.slice(0, 1));
	const detected = [{
		what: "Runner",
		value: [runner.name, ...setup.flags].join(" "),
		source: setup.configFiles[0] ?? manifestPath$1(setup.home.dir)
	}, {
		what: "Dependencies",
		value: lockfileOf(tree, layout) ? "as locked" : "as of each commit's date",
		source: manifestPath$1(layout.root.dir)
	}];
	return {
		files,
		imported: closure.files,
		harnesses: distinct.map(harnessOf$2),
		detected,
		conditions: nodes
	};
}
function sentenceFor({ setup: { runner, env, prefix, launcher, flags }, source }) {
	const command = [
		...Object.entries(env).map(([name, value]) => `${name}=${value}`),
		...prefix,
		...launcher.length > 0 ? launcher : [runner.name],
		...flags
	];
	return `Installed all dependencies and ran ${shorten(command.join(" "), 200)}, as ${source} does.`;
}
function importedByTests({ view, setup, isTestSide }) {
	return [...view.closure.packages, ...configClosure(setup, view).packages].filter(([, importers]) => importers.some(isTestSide)).map(([name]) => name);
}
function harnessOf$2(strategy) {
	const { tree, layout } = strategy.fix.view;
	const lockfile = lockfileOf(tree, layout);
	const indirect = lockfile && strategy.install === "runtime" ? nonRegistryPackages(lockfile) : [];
	const toolbox = npmTools(strategy.toolbox, {
		asOf: strategy.project.toolsDate,
		files: registrySettings(tree, layout),
		allowScripts: layout.root.manifest.allowScripts,
		leftOut: indirect.filter((name) => !(name in strategy.toolbox))
	});
	return {
		...Object.keys(strategy.toolbox).length > 0 ? { toolbox } : {},
		exitCodeOnly: strategy.fix.setup.runner.isExitCodeOnly ?? false,
		warmCaches: {},
		...strategy.ownWay ? { ownWay: strategy.ownWay } : {},
		mends: (error) => strategy.install === "full" && isDevelopmentPackage(MISSING_MODULE.exec(error)?.[1], layout),
		recipes: (snapshot, firstVariant) => recipesFor$1(strategy, snapshot, firstVariant)
	};
}
function isDevelopmentPackage(specifier, { root, tested, packages }) {
	const name = packageNameOf(specifier ?? "");
	return name in {
		...root.development,
		...tested.development
	} && !packages.some((one) => one.name === name);
}
// src/ecosystems/javascript/javascript.ts
const javascript = {
	sourceFiles: {
		TypeScript: /\.[cm]?tsx?$/,
		JavaScript: /\.[cm]?jsx?$/
	},
	paths: {
		manifest: /(?:^|\/)(?:package(?:-lock)?\.json|pnpm-lock\.yaml)$/,
		testName: /^(?:setup-?Tests?|(?:jest|vitest|mocha)[.-]setup)\.\w+$|\.(?:test|spec)-d\.[cm]?tsx?$/i,
		testFolder: /\/__(?:tests?|specs?|mocks?|fixtures?|snapshots?|testfixtures)__$/i,
		settingsScript: /(?:^|\/)[^/]*(?:config|setup|rc)\b[^/]*\.[cm]?[jt]s$/i,
		housekeeping: /(?:^|\/)\.(?:npmignore|(?:eslint|prettier|jshint)[\w.]*)$/,
		generated: /\.d\.[cm]?ts$/,
		neverRun: /[.-]d\.[cm]?ts$/
	},
	toolchain: NODE_SOURCE,
	syntax: SCRIPT_SYNTAX,
	tests: SCRIPT_TESTS,
	ecosystem: javascriptEcosystem,
	variables: [
		/^npm_config_(?:registry|cache|cafile|offline|prefer_offline|fetch_retries)$/i,
		/^p?npm_config_(?:(?:user|global)config|@[\w.-]+:registry|registry|ca|strict_ssl|(?:https_|no)?proxy|allow_(?:git|remote))$/i,
		/^YARN_(?:REGISTRY|NPM_(?:REGISTRY_SERVER|AUTH_TOKEN|AUTH_IDENT|ALWAYS_AUTH)|HTTPS?_PROXY|HTTPS_CA_FILE_PATH|UNSAFE_HTTP_WHITELIST)$/,
		/^(?:NODE_AUTH_TOKEN|BUN_CONFIG_REGISTRY)$/,
		/^(?:NODE_EXTRA_CA_CERTS|COREPACK_(?:HOME|NPM_REGISTRY|INTEGRITY_KEYS)|PNPM_HOME|NVM_DIR|VOLTA_HOME)$/
	],
	programs: ["node", "npm"],
	interpreters: {
		".js": "node",
		".cjs": "node",
		".mjs": "node"
	},
	setup,
	hostsScripts: /^package\.json$/,
	async placeScript({ path, text }) {
		const kind = /^\s*(?:import[\s{*]|export\s|(?:const .*= )?await\s)/m.test(text) && !/^\S.*\brequire\(/m.test(text) ? "mjs" : "cjs";
		return {
			path: path.replace(/\.js$/, `.${kind}`),
			text
		};
	},
	mutation: {
		buildErrors: {
			unused: /never read/,
			"control-flow": /before being assigned|lacks ending return|Illegal (?:break|continue|return)/i,
			type: /not assignable|\bTS2\d{3}\b/i
		},
		undefinedName: /^ReferenceError\b/
	}
};
function setup({ find, readJson }) {
	if (!find("package.json")) return void 0;
	const manifest = tableAt(readJson("package.json"));
	const file = find(".nvmrc", ".node-version") ?? (valueAt(manifest, "volta", "node") ? "package.json" : "");
	const steps = [{
		uses: "actions/setup-node@v6",
		with: {
			[file ? "node-version-file" : "node-version"]: file || "lts/*",
			"package-manager-cache": false
		}
	}];
	const declared = /^(npm|pnpm|yarn)@/.exec(String(manifest.packageManager))?.[1];
	const locked = find("pnpm-lock.yaml", "pnpm-workspace.yaml") ? "pnpm" : find("yarn.lock") && "yarn";
	const manager = declared ?? locked ?? "npm";
	if (manager !== "npm") steps.push({ run: "npm install --global --force corepack && corepack enable" });
	return {
		name: `Node with ${manager}`,
		steps
	};
}
// src/ecosystems/python/imports/modules.ts
function fileOfModule(tree, roots, module) {
	return roots.map((root) => posix.join(root, module.replaceAll(".", "/"))).flatMap((stem) => [posix.join(stem, "__init__.py"), `${stem}.py`]).find((path) => tree.has(path));
}
function moduleOfFile(roots, path) {
	const root = foldersAbove(path).find((folder) => roots.includes(folder));
	if (root === void 0) return void 0;
	const module = posix.relative(root, path).replace(/(?:\/__init__)?\.py$/, "").replaceAll("/", ".");
	return /^[\p{L}\p{N}_.]+$/u.test(module) ? module : void 0;
}
function packageRootOf(tree, path) {
	return foldersAbove(path).find((folder) => !tree.has(posix.join(folder, "__init__.py"))) ?? ".";
}
// src/ecosystems/python/imports/imports.ts
const known$1 = new WeakMap();
function importsOf(file) {
	return getOrCompute(known$1, file, () => statementsIn(file));
}
function statementsIn({ root }) {
	return descendantsOf(root, "import_statement", "import_from_statement").map((node) => ({
		node,
		from: fieldOf(node, "module_name")?.text,
		names: node.children.filter(({ field }) => field === "name").map((item) => ({
			node: item,
			name: (item.type === "aliased_import" ? fieldOf(item, "name") : item)?.text ?? "",
			alias: fieldOf(item, "alias")?.text
		}))
	}));
}
function modulesOf({ from, names }) {
	return from === void 0 ? names.map(({ name }) => name) : [from, ...names.map(({ name }) => below(from, name))];
}
function below(module, name) {
	return module.endsWith(".") ? module + name : `${module}.${name}`;
}
function resolveImport(tree, roots, importer, module) {
	const dots = /^\.*/.exec(module)?.[0].length ?? 0;
	if (dots === 0) return fileOfModule(tree, roots, module);
	return fileOfModule(tree, [posix.join(importer, "../".repeat(dots))], module.slice(dots));
}
// src/ecosystems/python/syntax.ts
const PYTHON_SYNTAX = {
	grammars: { "tree-sitter-python/tree-sitter-python.wasm": /\.py$/ },
	nodeTypes: {
		function: /^lambda$/,
		operation: /^(?:(?:binary|boolean|comparison)_operator|augmented_assignment)$/,
		list: /^(?:list|tuple)$/,
		binding: /^assignment$/,
		statement: /^(?:raise|delete)_statement$/,
		import: /^future_import_statement$/,
		call: /^call$/
	},
	indents: true,
	mark: (path) => `__import__("os").makedirs(${JSON.stringify(path)}, exist_ok=True);`,
	reexport: (name, relativePath) => `from .${relativePath.replace(/(?:\/?__init__)?\.py$/, "").replaceAll("../", ".").replaceAll("/", ".")} import ${name}`,
	keywords: {
		test: "def",
		group: "class"
	},
	namesUsedBy: (node) => node.field === "function" && isIdentifier(node) ? [node.text, `__${node.text}__`] : void 0
};
const parsePython = parserOf(PYTHON_SYNTAX);
function literalOf(node) {
	if (node?.type !== "string" || descendantsOf(node, "interpolation").length > 0) return void 0;
	return (descendantsOf(node, "string_content")[0]?.text ?? "").replace(/\\(['"])/g, "$1");
}
// src/ecosystems/python/adapt/slice.ts
const FOUND_BY_THE_RUNNER = /^(?:pytest_\w+|pytestmark|collect_ignore\w*|(?:set_?up|tear_?down)(?:_?(?:module|function))?|__\w+__)$/i;
const ASSERTING_CALL = /^(?:[\w.]+\.)?(?:assert\w*|raises|warns)\(/;
const RULES = {
	declarations: (file) => [...importDeclarations(file), ...partsOf$1(file.root).flatMap(declarationsIn$1)],
	mentions: (node) => node.type === "string_content" && /^\w+$/.test(node.text) ? [node.text] : mentionedIdentifier(node),
	filler
};
const PYTHON_TESTS = {
	parse: parsePython,
	testsIn: ({ root }, selected) => [...new Set(selected.map(({ selector }) => namesOf$1(selector).join("::")))].flatMap((name) => {
		const node = definitionAt(root, name.split("::"));
		return node ? [[name, node]] : [];
	}),
	assertionKinds: () => [isAssertion$1],
	filler,
	aroundTextWithoutSpace: ["\"\".join(str(", ").split())"],
	overrides: { [olderAssertions.id]: {
		id: "masked",
		note: ([path]) => `Left out the assertions in ${path} that are older than the fix.`
	} }
};
const MAX_REMEMBERED_SLICES = 8;
let latestSlices = [];
function sliceTo(files, tests) {
	const request = JSON.stringify(tests.map(({ file, selector }) => [file, selector]));
	const isSame = (other) => other.length === files.length && other.every((file, index) => file === files[index]);
	const known = latestSlices.find((slice) => slice.request === request && isSame(slice.files));
	if (known) return known.texts;
	const selected = new Set(tests.flatMap((test) => definitionsOf(test, files)));
	const texts = sliceFiles(files, RULES, ({ node }) => selected.has(node));
	latestSlices = [{
		request,
		files,
		texts
	}, ...latestSlices].slice(0, MAX_REMEMBERED_SLICES);
	return texts;
}
function withoutHooks(conftest) {
	const hooks = partsOf$1(conftest.root).flatMap(declarationsIn$1).filter(({ isImplicit, names }) => isImplicit && !names.includes("pytest_plugins"));
	return blankNodes(conftest, hooks.map(({ node }) => node), filler);
}
function mayDefine(text, { selector }) {
	return namesOf$1(selector).every((name) => text.includes(name));
}
function isAssertion$1(node) {
	if (node.type === "assert_statement") return true;
	if (node.type === "expression_statement") return ASSERTING_CALL.test(node.text);
	const context = node.type === "with_statement" ? partsOf$1(node)[0] : void 0;
	return context !== void 0 && ASSERTING_CALL.test(context.text) && descendantsOf(context, "as_pattern").length === 0;
}
function filler({ parent }) {
	return parent?.type === "block" || parent?.type === "module" ? "pass" : "";
}
function definitionsOf({ file, selector }, files) {
	const names = namesOf$1(selector);
	const root = files.find(({ path }) => path === file)?.root;
	const own = root && definitionAt(root, names);
	if (own) return [own];
	const holder = root && definitionAt(root, names.slice(0, -1));
	const namesakes = files.flatMap((source) => RULES.declarations(source)).filter((declaration) => declaration.names.includes(names.at(-1) ?? ""));
	return [...holder ? [holder] : [], ...namesakes.map(({ node }) => node)];
}
function namesOf$1(selector) {
	return selector.map((part) => part.replace(/\[.*/s, ""));
}
function definitionAt(scope, [name, ...inner]) {
	if (name === void 0) return scope;
	const found = membersOf$1(scope).findLast((member) => definedName(member) === name);
	return found && definitionAt(found, inner);
}
function undecorated(node) {
	return fieldOf(node, "definition") ?? node;
}
function definedName(node) {
	return node.type.endsWith("_definition") ? fieldOf(undecorated(node), "name")?.text : void 0;
}
function membersOf$1(scope) {
	if (scope.type === "module") return partsOf$1(scope);
	const definition = undecorated(scope);
	return definition.type === "class_definition" ? partsOf$1(fieldOf(definition, "body")) : [];
}
function declarationsIn$1(node) {
	const isMember = node.parent?.type !== "module";
	const name = definedName(node) ?? (isMember ? void 0 : assignedName(node));
	if (name === void 0 || isMember && !/^test/i.test(name)) return [];
	const decorators = node.text.slice(0, undecorated(node).start - node.start);
	const fixtureName = /\bname\s*=\s*['"](\w+)/.exec(decorators)?.[1];
	const isImplicit = FOUND_BY_THE_RUNNER.test(name) || /\bautouse\s*=|\.register\b/.test(decorators);
	return [{
		node,
		names: fixtureName ? [name, fixtureName] : [name],
		isImplicit
	}, ...membersOf$1(node).flatMap(declarationsIn$1)];
}
function assignedName(statement) {
	const [assignment] = statement.type === "assignment" ? [statement] : partsOf$1(statement);
	const target = assignment?.type === "assignment" ? fieldOf(assignment, "left") : void 0;
	const isChained = fieldOf(assignment, "right")?.type === "assignment";
	return target?.type === "identifier" && !isChained ? target.text : void 0;
}
function importDeclarations(file) {
	const isOptional = (node) => ancestorsOf(node).some(({ type }) => type === "try_statement" || type.endsWith("_definition"));
	return importsOf(file).filter(({ node, names }) => names.length > 0 && !isOptional(node)).flatMap(({ node, names }) => [{
		node,
		names: []
	}, ...names.map((item) => ({
		node: item.node,
		names: [item.alias ?? item.name.replace(/\..*/, "")]
	}))]);
}
// src/ecosystems/python/install/find-pythons.ts
const ASKED_AT_ONCE = 4;
const PYTHON_NAME = /^python(?:[23](?:\.\d+)?)?$/;
const DESCRIBE_PYTHON = `import sys
print("%d.%d.%d" % sys.version_info[:3])
print(getattr(sys, "base_prefix", sys.prefix))
print(getattr(sys, "_base_executable", sys.executable))`;
function findPythons(host) {
	const { HOME = "", XDG_DATA_HOME = join(HOME, ".local/share"), ...variables } = host.variables;
	const prefixes = [
		...host.installFolders(/^Python$/),
		...host.children(join(variables.PYENV_ROOT ?? join(HOME, ".pyenv"), "versions")),
		...host.children(variables.UV_PYTHON_INSTALL_DIR ?? join(XDG_DATA_HOME, "uv/python"))
	];
	const preferred = ["python3", "python"].flatMap((name) => host.path.map((folder) => join(folder, name))).find(host.exists);
	const others = [...host.path.filter((folder) => !folder.endsWith("/shims")), ...prefixes.map((prefix) => join(prefix, "bin"))].flatMap(host.children).filter((program) => PYTHON_NAME.test(basename(program)));
	const programs = [...preferred ? [preferred] : [], ...host.realPaths(others)];
	const limit = pLimit(ASKED_AT_ONCE);
	return Promise.all(programs.map((program) => limit(askPython, program, host)));
}
async function askPython(program, host) {
	const answer = await host.ask(program, [
		"-E",
		"-s",
		"-S",
		"-c",
		DESCRIBE_PYTHON
	]);
	const [version = "", prefix = "", executable = ""] = answer.stdout.split("\n");
	const [real] = host.realPaths([executable]);
	if (answer.exitCode !== 0 || !/^\d+\.\d+\.\d+$/.test(version) || !real) return void 0;
	return {
		version: versionOf(version),
		home: prefix,
		program: real
	};
}
// src/ecosystems/python/install/python-source.ts
const OLDEST_MINOR$1 = 7;
const REQUIRED = /^\s*(?:requires-python|python_requires|python)\s*=\s*["']?\s*(?:>=|\^|~=?|==)\s*3\.(\d+)/m;
const PYTHON_SOURCE = {
	finder: findPythons,
	releaseOf: ({ version }) => version[0] === 3 ? version[1] : NaN,
	nameOf: (minor) => `Python 3.${minor}`,
	files: [
		"pyproject.toml",
		"setup.cfg",
		"setup.py"
	],
	required: (text) => Number(REQUIRED.exec(text)?.[1]) || void 0,
	setupInput: {
		name: "python-version",
		release: /^3\.(\d+)/
	},
	ofItsDay: (_, date) => Math.max(OLDEST_MINOR$1, Number(date.slice(0, 4)) - 2012),
	tolerance: 1,
	downloads: (minor, folder) => [...fromCondaForge(`python=3.${minor}`, folder), [
		"uv",
		"python",
		"install",
		"--no-bin",
		"--install-dir",
		folder,
		`3.${minor}`
	]]
};
// src/ecosystems/python/imports/closure.ts
function conftestsOf(tree, files) {
	const paths = files.flatMap(foldersAbove).map((folder) => posix.join(folder, "conftest.py"));
	return [...new Set(paths)].filter((path) => tree.has(path));
}
async function closureOf(tree, roots, files, isTestSide) {
	const packages = files.flatMap(foldersAbove).map((folder) => posix.join(folder, "__init__.py"));
	const reached = new Set([
		...files,
		...conftestsOf(tree, files),
		...packages.filter((path) => tree.has(path))
	]);
	const searched = [...new Set([...[...reached].filter(isTestSide).map((path) => packageRootOf(tree, path)), ...roots])];
	const ownModules = new Set();
	const external = new Set();
	for (const path of reached) {
		if (!isTestSide(path) && !path.endsWith("__init__.py")) continue;
		const text = tree.read(path) ?? "";
		for (const module of [...importsOf(await parsePython(path, text)).flatMap(modulesOf), ...namedIn(text)]) {
			const file = resolveImport(tree, searched, path, module);
			if (file) reached.add(file);
			if (module.startsWith(".")) continue;
			const outermost = prefixesOf(module).find((prefix) => fileOfModule(tree, searched, prefix));
			if (outermost === void 0 && isTestSide(path)) external.add(module.replace(/\..*/, ""));
			if (outermost !== void 0 && file && !isTestSide(file)) ownModules.add(outermost);
		}
	}
	return {
		testSide: [...reached].filter(isTestSide),
		production: [...reached].filter((path) => !isTestSide(path)),
		ownModules: [...ownModules],
		external: [...external]
	};
}
function namedIn(text) {
	return [...text.matchAll(/^pytest_plugins\b[^=]*=\s*(\[[^\]]*|\([^)]*|.*)|importorskip\(\s*(['"][\w.]+['"])/gm)].flatMap(([, plugins, optional]) => (plugins ?? optional)?.match(/(?<=['"])[\w.]+(?=['"])/g) ?? []);
}
function prefixesOf(module) {
	return module.split(".").map((_, index, parts) => parts.slice(0, index + 1).join("."));
}
// src/ecosystems/python/test-files.ts
const DECLARES_TESTS = /^[ \t]*(?:async )?def test/m;
const DECLARES_CLASS = /^class \w*Test|^class \w+\([^)]*Test/m;
const SUPPORT_FILE$1 = /(?:^|\/)(?:conftest|__init__)\.py$/;
const DATA_FOLDER = /^_?(?:fixtures?|(?:test[-_]?)?data|resources|samples|inputs)$/;
function holdsTests(path, tree, paths) {
	if (!path.endsWith(".py") || !paths.isTestSide(path) || SUPPORT_FILE$1.test(path)) return false;
	const text = tree.read(path) ?? "";
	if (isData(path, text, paths)) return false;
	const declaresTests = DECLARES_TESTS.test(text);
	return paths.hasTestName(path) ? declaresTests || DECLARES_CLASS.test(text) : declaresTests && !/mixin|base/i.test(posix.basename(path));
}
function onlyDeclaresTests(text) {
	return DECLARES_TESTS.test(text) && !/__main__|^[\w.]*(?:test|main|run)\w*\(/m.test(text);
}
function isData(path, text, { testRootOf }) {
	const root = testRootOf(path);
	if (root === void 0) return false;
	return posix.relative(posix.dirname(root), posix.dirname(path)).split("/").filter((folder) => DATA_FOLDER.test(folder)).some((folder) => !new RegExp(`^(?:from|import) (?!tests?\\b)\\w.*[. ]${folder}\\b`, "m").test(text));
}
// src/ecosystems/python/imports/shipped.ts
const SERVES_TESTS = /(?:^|[/_])(?:run|conf)?test|fixture|factories|mock|fake|bench|fuzz|^(?:examples?|scripts?|tools?)\/|(?:^|\/)(?:setup|noxfile|tasks|manage)\.py$/i;
async function usedInProduction(fix, byName) {
	const modules = fix.paths.filter((path) => path.endsWith(".py"));
	const doubtful = modules.filter((path) => !byName.isProduction(path) && !path.endsWith("conftest.py"));
	const byPackage = groupBy(doubtful, (path) => productionPackageOf(fix, path, byName));
	const outside = (byPackage.get(void 0) ?? []).filter((path) => !byName.testRootOf(path));
	byPackage.delete(void 0);
	const importable = [...outside.filter((path) => !holdsTests(path, fix, byName)), ...byPackage.values()];
	const imported = await importedBy$2(modules.filter((path) => byName.isProduction(path) && !SERVES_TESTS.test(path)), new Set(importable.flat()), fix, byName);
	const shipped = [...byPackage.values()].flatMap((files) => shippedAmong(files.filter((path) => !imported.includes(path)), fix, byName));
	return [...imported, ...shipped];
}
function productionPackageOf(tree, path, { isProduction }) {
	const folder = foldersAbove(path).findLast((one) => one !== "." && tree.has(`${one}/__init__.py`));
	return folder && isProduction(`${folder}/__init__.py`) && !/^test/i.test(posix.basename(folder)) ? folder : void 0;
}
function shippedAmong(files, tree, byName) {
	const tests = files.filter((path) => byName.hasTestName(path) && holdsTests(path, tree, byName));
	return files.filter((path) => {
		const root = byName.testRootOf(path);
		if (root === void 0) return tests.length === 0 || !byName.isTestSide(path);
		const inside = files.filter((other) => isWithin(other, root));
		return (tests.length === 0 || posix.basename(root) === "test") && tree.has(`${root}/__init__.py`) && !inside.some((one) => holdsTests(one, tree, byName));
	});
}
async function importedBy$2(importers, candidates, tree, byName) {
	if (candidates.size === 0) return [];
	const names = [...candidates].flatMap((path) => path.slice(0, -3).split("/"));
	const suspicious = [...new Set(names)].filter((name) => /^\w+$/.test(name) && !(byName.isProduction(`${name}/_`) && byName.isProduction(`${name}.py`)));
	const mayImport = new RegExp(`^(?:from|import) (?:.*|.*\\([^)]*)\\b(?:${suspicious.join("|")})\\b`, "m");
	const roots = [
		...new Set([...candidates].map((path) => packageRootOf(tree, path))),
		".",
		"src"
	];
	const reached = new Set(importers);
	for (const path of reached) {
		const text = tree.read(path) ?? "";
		if (!candidates.has(path) && !mayImport.test(text)) continue;
		const source = await parsePython(path, text);
		const atTop = importsOf(source).filter(({ node }) => node.parent === source.root);
		for (const module of atTop.flatMap(modulesOf)) {
			const file = resolveImport(tree, roots, path, module);
			if (file && candidates.has(file) && !isAmongTests(file, tree, byName)) reached.add(file);
		}
	}
	return [...reached].filter((path) => candidates.has(path));
}
function isAmongTests(path, tree, byName) {
	return byName.testRootOf(path) !== void 0 && holdsTests(path, tree, byName);
}
// src/ecosystems/python/manifest/requirements.ts
const REQUIREMENT = /^([A-Za-z0-9][\w.-]*)\s*(?:\[([^\]]*)\])?\s*(?:$|[<>=!~;(@])/;
function nameOf$1(requirement) {
	return (REQUIREMENT.exec(requirement.trim())?.[1] ?? "").toLowerCase().replace(/[-_.]+/g, "-");
}
function extrasOf(requirement) {
	return REQUIREMENT.exec(requirement)?.[2]?.match(/[\w.-]+/g) ?? [];
}
function loosened(requirement) {
	const extras = extrasOf(requirement);
	const marker = /;.*/.exec(requirement)?.[0] ?? "";
	return nameOf$1(requirement) + (extras.length > 0 ? `[${extras.join(",")}]` : "") + marker;
}
function requirementsIn(text) {
	return linesOf(text).filter((line) => nameOf$1(line) !== "" && !/@\s*(?:file:|[.{$])|\.whl$/.test(line));
}
function readRequirements(tree, path, seen = new Set()) {
	if (seen.has(path)) return [];
	seen.add(path);
	return linesOf(tree.read(path) ?? "").flatMap((line) => {
		const included = /^(?:-r|--requirement)[\s=]*(\S+)/.exec(line)?.[1];
		return included ? readRequirements(tree, posix.join(posix.dirname(path), included), seen) : requirementsIn(line);
	});
}
function linesOf(text) {
	return text.replace(/\\\r?\n/g, " ").split("\n").map((line) => line.replace(/(?:^|\s)#.*|\s--hash\b.*/s, "").trim());
}
// src/ecosystems/python/install/dependencies.ts
const MODULES = {
	attrs: "attr",
	beautifulsoup4: "bs4",
	djangorestframework: "rest-framework",
	"factory-boy": "factory",
	"opencv-python": "cv2",
	pillow: "pil",
	protobuf: "google",
	"scikit-image": "skimage",
	"scikit-learn": "sklearn",
	setuptools: "pkg-resources"
};
const CHANGES_ONLY_THE_RUN = /^pytest-(?:cov|xdist|randomly|random-order|rerunfailures|sugar|pretty|html|runner|flake8|mypy\S*|black|ruff|pylint|isort|pep8|checkdocs|enabler|testmon|watch\w*|github\S*)$/;
const NOT_FOR_TESTS = /sphinx|mkdocs|^(?:furo|myst-\S+|pre-commit|tox\S*|nox|pip|wheel|uv|poetry|pdm|hatch|flit|twine|build|ruff|black|isort|flake8\S*|pylint|mypy|pyright|types-\S+|ipython|jupyter\S*|coveralls|codecov)$/;
const FOR_DEVELOPERS = /test|dev|doc|lint|typ|check|cover|^ci$/i;
function runtimeRequirements(layout, used) {
	const names = used.map(nameOf$1);
	const optional = layout.members.flatMap(({ extras }) => Object.entries(extras)).flatMap(([extra, requirements]) => FOR_DEVELOPERS.test(extra) ? [] : requirements).filter((requirement) => names.includes(nameOf$1(requirement)));
	return withoutSiblings(layout, [...layout.members.flatMap(({ runtime }) => runtime), ...optional]).sort();
}
function developmentRequirements(layout, projects) {
	return firstOfEach(withoutSiblings(layout, projects.flatMap(({ development, extras }) => [...development, ...Object.values(extras).flat()])).sort());
}
function firstOfEach(requirements) {
	const keys = new Map();
	for (const requirement of requirements.toReversed()) keys.set(nameOf$1(requirement) + (/;.*/.exec(requirement)?.[0] ?? ""), requirement);
	return [...keys.values()].sort();
}
function affectsResults(requirement) {
	return !CHANGES_ONLY_THE_RUN.test(nameOf$1(requirement)) && !/^(?:coverage|setuptools)/.test(requirement);
}
function neededBy$1(modules, declared) {
	const wanted = modules.map((module) => nameOf$1(module));
	return declared.filter((requirement) => {
		const name = nameOf$1(requirement);
		if (name.startsWith("pytest-")) return wanted.includes("pytest") && !CHANGES_ONLY_THE_RUN.test(name);
		return [
			name,
			MODULES[name],
			name.replace(/^py(?:thon)?-?|-?py(?:thon)?$/, ""),
			name.split("-")[0],
			name.replace(/^django-/, "")
		].some((spelling) => spelling && wanted.includes(spelling));
	});
}
function plausiblyForTests(declared) {
	const reorders = (name) => /^pytest-random/.test(name);
	return declared.filter((one) => !NOT_FOR_TESTS.test(nameOf$1(one)) && !reorders(nameOf$1(one)));
}
function withoutSiblings({ members, siblingNames }, requirements) {
	const all = new Set(requirements);
	for (const requirement of all) {
		const member = members.find(({ name }) => nameOf$1(name ?? "") === nameOf$1(requirement));
		for (const extra of extrasOf(requirement)) for (const added of member?.extras[extra] ?? []) all.add(added);
	}
	return [...all].filter((requirement) => !siblingNames.includes(nameOf$1(requirement)));
}
// src/ecosystems/python/install/interpreters.ts
const OLDEST_MINOR = 6;
function labelOf$1({ version }) {
	return `${version[0]}.${version[1]}`;
}
function usablePythons(installed) {
	return installed.filter(({ version }) => version[0] === 3 && version[1] >= OLDEST_MINOR).filter((python, index, all) => all.findIndex((other) => labelOf$1(other) === labelOf$1(python)) === index);
}
function supporting(pythons, range) {
	const least = /(?:>=?|\^|~=?|==)\s*3\.(\d+)/.exec(range ?? "")?.[1] ?? 0;
	const below = /<\s*3\.(\d+)(?!\d|\.[1-9])/.exec(range ?? "")?.[1] ?? Number.POSITIVE_INFINITY;
	const supported = pythons.filter(({ version }) => version[1] >= Number(least) && version[1] < Number(below));
	return supported.length > 0 ? supported : [...pythons];
}
function pythonOfItsDay(pythons, date) {
	const [preferred] = pythons;
	const newestFirst = pythons.toSorted((a, b) => b.version[1] - a.version[1]);
	return (preferred ? [preferred, ...newestFirst] : []).find((python) => wasOutBy(python, date)) ?? newestFirst.at(-1);
}
function wasOutBy({ version }, date) {
	return `${2011 + version[1]}-11` <= date;
}
// src/ecosystems/python/install/without-python.ts
const COMPLAINT = `echo 'Error: no Python 3.6 or newer was found. Install one, or list its folder under toolchains.'; exit 1`;
const WITHOUT_PYTHON = {
	exitCodeOnly: false,
	recipes: async () => [recipeWith({
		variant: "without-python",
		install: configuredInstall(COMPLAINT),
		run: () => ({
			command: shellCommand(COMPLAINT),
			read: () => ({ results: [] })
		})
	})]
};
// src/ecosystems/python/manifest/config-files.ts
function readToml(text) {
	return parsedToml(text ?? "");
}
const parsedToml = remembering(20, (text) => parseLeniently$1(text, parse$7));
function readIni(text) {
	const sections = new Map();
	let section = {};
	let key;
	for (const line of (text ?? "").split(/\r?\n/).filter((one) => !/^\s*(?:[#;]|$)/.test(one))) {
		const header = /^\[(.+)\]/.exec(line)?.[1];
		const entry = /^([^\s=:][^=:]*)[=:](.*)/.exec(line);
		if (header) {
			[section, key] = [{}, void 0];
			sections.set(header, section);
		} else if (entry) {
			key = entry[1]?.trim() ?? "";
			section[key] = entry[2]?.trim() ?? "";
		} else if (key !== void 0) section[key] += `\n${line.trim()}`;
	}
	return Object.fromEntries(sections);
}
function listAt(value, ...keys) {
	return [valueAt(value, ...keys) ?? []].flat();
}
function textsAt(value, ...keys) {
	return listAt(value, ...keys).filter((item) => typeof item === "string");
}
function textAt(value, ...keys) {
	return textsAt(value, ...keys)[0];
}
function mapValues(table, change) {
	return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value)]));
}
// src/ecosystems/python/manifest/lockfile.ts
const rememberedLock = remembering(20, tomlLock);
const READERS = {
	"uv.lock": rememberedLock,
	"poetry.lock": rememberedLock,
	"pdm.lock": rememberedLock,
	"pylock.toml": rememberedLock,
	"Pipfile.lock": pipfileLock
};
function pinsFor(tree, dir, requirements) {
	if (requirements.length === 0) return {
		constraints: [],
		isComplete: true
	};
	const path = foldersAbove(posix.join(dir, "pyproject.toml")).flatMap((folder) => Object.keys(READERS).map((name) => posix.join(folder, name))).find((candidate) => tree.has(candidate));
	const locked = path ? READERS[posix.basename(path)]?.(tree.read(path) ?? "") ?? [] : pinnedIn(readRequirements(tree, posix.join(dir, "requirements.txt")));
	const reached = new Set(requirements.map(nameOf$1));
	for (const name of reached) for (const { needs } of locked.filter((entry) => entry.name === name)) for (const needed of needs ?? locked.map((entry) => entry.name)) reached.add(needed);
	const versionsOf = (name) => [...new Set(locked.flatMap((entry) => entry.name === name && entry.version ? [entry.version] : []))];
	return {
		constraints: [...reached].sort().flatMap((name) => {
			const versions = versionsOf(name).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
			if (versions.length < 2) return versions.map((version) => `${name}==${version}`);
			return [`${name}>=${versions[0]},<=${versions.at(-1)}`];
		}),
		isComplete: path !== void 0 && requirements.every((one) => versionsOf(nameOf$1(one)).length > 0)
	};
}
function tomlLock(text) {
	const toml = readToml(text);
	const isGraph = !("packages" in toml);
	return listAt(toml, isGraph ? "package" : "packages").map((entry) => {
		const names = [...listAt(entry, "dependencies"), ...Object.values(tableAt(entry, "optional-dependencies")).flat()].flatMap((one) => textAt(one) ?? textAt(one, "name") ?? Object.keys(tableAt(one)));
		const source = tableAt(entry, "source");
		const isFromIndex = Object.keys(source).length === 0 || "registry" in source || source.type === "legacy";
		return {
			name: nameOf$1(textAt(entry, "name") ?? ""),
			version: isFromIndex ? textAt(entry, "version") : void 0,
			needs: isGraph ? names.map(nameOf$1) : void 0
		};
	});
}
function pipfileLock(text) {
	return pinnedIn([...pipfileRequirements(text, "default"), ...pipfileRequirements(text, "develop")]);
}
function pipfileRequirements(text, section) {
	return Object.entries(tableAt(parseLeniently$1(text, JSON.parse), section)).flatMap(([name, entry]) => {
		const [version, markers] = [textAt(entry, "version"), textAt(entry, "markers")];
		return version ? [name + version + (markers ? ` ; ${markers}` : "")] : [];
	});
}
function pinnedIn(requirements) {
	return requirements.map((requirement) => ({
		name: nameOf$1(requirement),
		version: /^[^;]*==\s*([\w.!+-]+)\s*(?:;|$)/.exec(requirement)?.[1],
		needs: void 0
	}));
}
// src/ecosystems/python/manifest/poetry.ts
const CLAUSE = /(\^|~=|~|[<>]=?|[=!]=?)?\s*(\d[\w.*+!-]*)/g;
function poetryRequirements(table, optional = false) {
	return Object.keys(table).filter((name) => name !== "python").flatMap((name) => listAt(table, name).filter((entry) => valueAt(entry, "optional") === true === optional).map((entry) => requirementOf(name, typeof entry === "string" ? { version: entry } : entry)));
}
function requirementOf(name, entry) {
	const extras = textsAt(entry, "extras").join(",");
	const markers = [textAt(entry, "markers"), pythonMarker(textAt(entry, "python") ?? "")].filter(Boolean);
	const condition = markers.length > 0 ? ` ; ${markers.map((marker) => `(${marker})`).join(" and ")}` : "";
	return name + (extras ? `[${extras}]` : "") + sourceOf$1(entry) + condition;
}
function sourceOf$1(entry) {
	const [git, url, version = ""] = [
		"git",
		"url",
		"version"
	].map((key) => textAt(entry, key));
	const revision = textAt(entry, "rev") ?? textAt(entry, "tag") ?? textAt(entry, "branch");
	if (git) return ` @ git+${git}${revision ? `@${revision}` : ""}`;
	if (url) return ` @ ${url}`;
	return comparisons(version.split("|").at(-1) ?? "").map((comparison) => comparison.join("")).join(",");
}
function pythonMarker(range) {
	return range.split(/\|+/).map((alternative) => comparisons(alternative).map(([operator, version]) => {
		return `${version.split(".").length > 2 ? "python_full_version" : "python_version"} ${operator} "${version}"`;
	}).join(" and ")).filter(Boolean).join(" or ");
}
function comparisons(range) {
	return [...range.matchAll(CLAUSE)].flatMap(([, operator = "==", version = ""]) => {
		if (operator !== "^" && operator !== "~") return [[operator === "=" ? "==" : operator, version]];
		const numbers = (/^\d+(?:\.\d+)*/.exec(version)?.[0] ?? "").split(".").map(Number);
		const significant = numbers.findIndex((number) => number > 0);
		const last = numbers.length - 1;
		const bumped = operator === "~" ? Math.min(1, last) : significant < 0 ? last : significant;
		return [[">=", version.replace(/\.\*$/, "")], ["<", [...numbers.slice(0, bumped), (numbers[bumped] ?? 0) + 1].join(".")]];
	});
}
// src/ecosystems/python/manifest/pyproject.ts
function readPyproject(text, readFile) {
	const toml = readToml(text);
	const { project, tool } = toml;
	const { poetry, setuptools, hatch, pdm, uv, flit } = tableAt(tool);
	const listed = (value, ...keys) => textsAt(value, ...keys).flatMap(requirementsIn);
	const optional = poetryRequirements(tableAt(poetry, "dependencies"), true);
	const groups = [
		...Object.values(tableAt(toml, "dependency-groups")),
		...Object.values(tableAt(pdm, "dev-dependencies")),
		valueAt(uv, "dev-dependencies"),
		...Object.values(tableAt(hatch, "envs")).flatMap((env) => [valueAt(env, "dependencies"), valueAt(env, "extra-dependencies")])
	];
	const poetryGroups = [tableAt(poetry, "dev-dependencies"), ...Object.values(tableAt(poetry, "group")).map((group) => tableAt(group, "dependencies"))];
	return {
		name: textAt(project, "name") ?? textAt(poetry, "name") ?? textAt(flit, "metadata", "module"),
		version: textAt(project, "version") ?? textAt(poetry, "version"),
		python: textAt(project, "requires-python") ?? textAt(poetry, "dependencies", "python"),
		runtime: [
			...listed(project, "dependencies"),
			...listed(flit, "metadata", "requires"),
			...textsAt(setuptools, "dynamic", "dependencies", "file").flatMap(readFile),
			...poetryRequirements(tableAt(poetry, "dependencies"))
		],
		extras: {
			...mapValues(tableAt(flit, "metadata", "requires-extra"), listed),
			...mapValues(tableAt(poetry, "extras"), (names) => optional.filter((requirement) => textsAt(names).map(nameOf$1).includes(nameOf$1(requirement)))),
			...mapValues(tableAt(setuptools, "dynamic", "optional-dependencies"), (extra) => textsAt(extra, "file").flatMap(readFile)),
			...mapValues(tableAt(project, "optional-dependencies"), listed)
		},
		development: [...groups.flatMap((group) => listed(group)), ...poetryGroups.flatMap((group) => poetryRequirements(group))],
		groups: {
			dev: [...listed(uv, "dev-dependencies"), ...poetryRequirements(tableAt(poetry, "dev-dependencies"))],
			...mapValues(tableAt(poetry, "group"), (group) => poetryRequirements(tableAt(group, "dependencies"))),
			...mapValues(tableAt(pdm, "dev-dependencies"), listed),
			...mapValues(tableAt(toml, "dependency-groups"), (group) => groupOf(group, toml["dependency-groups"]))
		},
		scripts: mapValues({
			...tableAt(poetry, "scripts"),
			...tableAt(project, "scripts")
		}, (target) => textAt(target) ?? ""),
		sourceFolders: [
			...textsAt(setuptools, "package-dir", ""),
			...textsAt(setuptools, "packages", "find", "where"),
			...textsAt(tool, "maturin", "python-source"),
			...listAt(poetry, "packages").flatMap((entry) => textsAt(entry, "from"))
		]
	};
}
function groupOf(group, groups) {
	const reached = new Set([group]);
	for (const one of reached) {
		const names = listAt(one).flatMap((entry) => textsAt(entry, "include-group"));
		for (const name of names) reached.add(valueAt(groups, name));
	}
	return [...reached].flatMap((one) => textsAt(one).flatMap(requirementsIn));
}
// src/ecosystems/python/manifest/declared.ts
function scriptsIn(lines) {
	const entries = lines.flatMap((text) => [...text.matchAll(/([\w.-]+)\s*=\s*([\w.]+:[\w.]+)/g)]);
	return Object.fromEntries(entries.map(([, name, target]) => [name, target]));
}
// src/ecosystems/python/manifest/setuptools.ts
const DEEPEST_REFERENCE$1 = 5;
function readSetupCfg(text, readFile) {
	const sections = readIni(text);
	const { metadata = {}, options = {} } = sections;
	const listed = (value) => {
		const list = typeof value === "string" ? value.trim() : "";
		return list.startsWith("file:") ? list.slice(5).split(/[\s,]+/).flatMap(readFile) : requirementsIn(list);
	};
	return {
		name: metadata.name,
		version: metadata.version,
		python: options.python_requires,
		runtime: listed(options.install_requires),
		extras: mapValues(sections["options.extras_require"] ?? {}, listed),
		development: listed(options.tests_require),
		groups: {},
		scripts: scriptsIn([sections["options.entry_points"]?.console_scripts ?? ""]),
		sourceFolders: /^\s*=\s*(\S+)/m.exec(options.package_dir ?? "")?.slice(1) ?? []
	};
}
async function readSetupPy(text, readFile) {
	const { root } = await parsePython("setup.py", text ?? "");
	const bindings = descendantsOf(root, "keyword_argument", "pair", "assignment");
	const boundTo = (name, types) => {
		const binding = bindings.find((node) => types.includes(node.type) && keyOf$3(node) === name);
		return fieldOf(binding, "value") ?? fieldOf(binding, "right");
	};
	const resolved = (node, depth = 0) => {
		if (node === void 0 || depth > DEEPEST_REFERENCE$1) return [];
		if (node.type === "identifier") return resolved(boundTo(node.text, ["assignment"]), depth + 1);
		return /^(?:list|tuple|binary_operator|parenthesized_expression)$/.test(node.type) ? partsOf$1(node).flatMap((part) => resolved(part, depth + 1)) : [node];
	};
	const argument = (name) => boundTo(name, ["keyword_argument", "pair"]);
	const texts = (node) => resolved(node).flatMap((part) => literalOf(part) ?? []);
	const listed = (node) => [...texts(node).flatMap(requirementsIn), ...resolved(node).filter(({ type }) => type !== "string").flatMap((computed) => descendantsOf(computed, "string").flatMap((string) => literalOf(string) ?? [])).filter((path) => /\.(?:txt|in)$/.test(path)).flatMap(readFile)];
	const pairsOf = (name) => resolved(argument(name)).flatMap((table) => partsOf$1(fieldOf(table, "arguments") ?? table)).map((pair) => [keyOf$3(pair), fieldOf(pair, "value")]);
	const extras = pairsOf("extras_require");
	const conditional = extras.flatMap(([key, value]) => key.startsWith(":") ? listed(value).map((requirement) => `${requirement} ; ${key.slice(1)}`) : []);
	return {
		name: texts(argument("name"))[0],
		version: texts(argument("version"))[0],
		python: texts(argument("python_requires"))[0],
		runtime: [...listed(argument("install_requires")), ...conditional],
		extras: Object.fromEntries(extras.filter(([key]) => !key.includes(":")).map(([key, value]) => [key, listed(value)])),
		development: listed(argument("tests_require")),
		groups: {},
		scripts: scriptsIn(texts(argument("console_scripts"))),
		sourceFolders: pairsOf("package_dir").flatMap(([key, value]) => key === "" ? texts(value) : [])
	};
}
function keyOf$3(binding) {
	const key = fieldOf(binding, "name") ?? fieldOf(binding, "key") ?? fieldOf(binding, "left");
	return literalOf(key) ?? key?.text ?? "";
}
// src/ecosystems/python/manifest/manifest.ts
const MANIFEST_NAMES = [
	"pyproject.toml",
	"setup.cfg",
	"setup.py"
];
const REQUIREMENTS_FILE = /^(?:tests?\/)?(?:[\w.-]*requirements[\w.-]*|requirements\/[\w.-]+)\.(?:txt|in)$/;
const FOR_RUNTIME = /^requirements(?:\/(?:base|main|common|prod\w*|runtime))?\.(?:txt|in)$/;
const GENERATES_CODE = /\b(?:write_to|version[-_]file)\b|maturin|mesonpy|scikit[-_]build|\bpytest11\b/;
async function readManifest(tree, dir) {
	const read = (name) => tree.read(posix.join(dir, name));
	const readFile = (name) => readRequirements(tree, posix.join(dir, name));
	const parts = [
		readPyproject(read("pyproject.toml"), readFile),
		readSetupCfg(read("setup.cfg"), readFile),
		await readSetupPy(read("setup.py"), readFile)
	];
	const first = (key) => parts.map((part) => part[key]).find(Boolean);
	const prefix = dir === "." ? "" : `${dir}/`;
	const lists = tree.paths.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length)).filter((path) => REQUIREMENTS_FILE.test(path));
	const declared = parts.flatMap((part) => part.runtime);
	const runtime = declared.length > 0 ? declared : pipfileRequirements(read("Pipfile.lock"), "default");
	const runtimeLists = runtime.length > 0 || /^dependencies\s*=|^\[tool\.poetry\./m.test(read("pyproject.toml") ?? "") ? [] : lists.filter((path) => FOR_RUNTIME.test(path));
	const tox = readIni(read("tox.ini")).testenv?.deps ?? "";
	return {
		dir,
		name: first("name"),
		version: first("version"),
		python: first("python"),
		runtime: [...runtime, ...runtimeLists.flatMap(readFile)],
		extras: Object.assign({}, ...parts.map((part) => part.extras)),
		development: [
			...parts.flatMap((part) => part.development),
			...lists.flatMap(readFile),
			...requirementsIn(tox),
			...pipfileRequirements(read("Pipfile.lock"), "develop")
		],
		groups: Object.assign({}, ...parts.map((part) => part.groups)),
		scripts: Object.assign({}, ...parts.map((part) => part.scripts)),
		sourceFolders: parts.flatMap((part) => part.sourceFolders),
		files: [...MANIFEST_NAMES, ...runtimeLists].map((name) => posix.join(dir, name)),
		needsBuild: MANIFEST_NAMES.some((name) => GENERATES_CODE.test(read(name) ?? ""))
	};
}
// src/ecosystems/python/manifest/layout.ts
const NOT_THE_PRODUCT = /(?:^|\/)(?:docs?|examples?|build|dist|_?vendor(?:ed)?|third[-_]party|site-packages|node_modules|\.[^/]+)\//;
async function projectsIn(tree, file, isTestSide) {
	const dirs = tree.paths.filter((path) => MANIFEST_NAMES.includes(posix.basename(path))).filter((path) => !isTestSide(path)).map((path) => posix.dirname(path)).filter((dir) => dir === "." || !tree.has(`${dir}/__init__.py`));
	const home = foldersAbove(file).find((folder) => dirs.includes(folder)) ?? ".";
	const others = [...new Set(dirs)].filter((dir) => dir !== home && !NOT_THE_PRODUCT.test(`${dir}/`));
	return Promise.all([readManifest(tree, home), ...others.map((dir) => readManifest(tree, dir))]);
}
function rootsOf(tree, { dir, sourceFolders }) {
	const folders = [
		...sourceFolders,
		"src",
		"lib"
	].map((folder) => posix.join(dir, folder, "."));
	const holdsModules = (folder) => !tree.has(posix.join(folder, "__init__.py")) && tree.paths.some((path) => path.endsWith(".py") && isWithin(path, folder));
	return [...new Set([...folders.filter(holdsModules), dir])];
}
function layoutOf(tree, projects, modules, isTestSide) {
	const [home] = projects;
	const rootsBy = new Map(projects.map((project) => [project, rootsOf(tree, project)]));
	const members = new Set([home]);
	const strayRoots = [];
	for (const module of modules) {
		const owner = projects.find((project) => fileOfModule(tree, rootsBy.get(project) ?? [], module));
		if (owner) members.add(owner);
		else strayRoots.push(...rootsHolding(tree, module, isTestSide));
	}
	for (const member of members) {
		const needed = member.runtime.map(nameOf$1);
		for (const project of projects) if (needed.includes(nameOf$1(project.name ?? ""))) members.add(project);
	}
	const roots = [...members].flatMap((member) => rootsBy.get(member) ?? []);
	return {
		tree,
		members: [...members],
		roots: [...new Set([...roots, ...strayRoots])],
		siblingNames: projects.map(({ name }) => nameOf$1(name ?? ""))
	};
}
function rootsHolding(tree, module, isTestSide) {
	const ending = `/${module.replaceAll(".", "/")}/__init__.py`;
	const roots = tree.paths.filter((path) => path.endsWith(ending) && !isTestSide(path) && !NOT_THE_PRODUCT.test(path)).filter((path) => packageRootOf(tree, path) === posix.dirname(posix.dirname(path))).map((path) => path.slice(0, -ending.length));
	return roots.length === 1 ? roots : [];
}
// src/ecosystems/python/run/pytest-config.ts
const FILES = [
	["pytest.toml", /^/],
	["pytest.ini", /^/],
	[".pytest.ini", /^/],
	["pyproject.toml", /^\[tool\.pytest\b/m],
	["tox.ini", /^\[pytest\]/m],
	["setup.cfg", /^\[tool:pytest\]/m]
];
const STEM = ".firstfail-pytest";
function findPytestConfig(tree, file) {
	return foldersAbove(file).flatMap((folder) => FILES.map(([name, mark]) => ({
		path: posix.join(folder, name),
		mark
	}))).find(({ path, mark }) => tree.has(path) && mark.test(tree.read(path) ?? ""))?.path;
}
async function pytestConfigOf({ files, fix }, snapshot, kind) {
	const conftests = conftestsOf(snapshot.tree, files);
	const copied = copyOf(kind === "own" ? snapshot.tree : kind === "fix" ? fix.tree : void 0, files[0] ?? "");
	const edits = { [copied.path]: copied.text };
	for (const path of conftests) {
		const original = kind === "own" ? await snapshot.original(path) : void 0;
		if (kind === "own" && original !== snapshot.tree.read(path)) edits[path] = original ?? null;
		if (kind === "fixtures") edits[path] = withoutHooks(await parsePython(path, snapshot.tree.read(path) ?? ""));
		if (kind === "minimal" || kind !== "own" && !fix.tree.has(path)) edits[path] = null;
	}
	const alterations = {
		fix: [],
		own: ["Used the commit's own conftests and pytest configuration."],
		fixtures: ["Ran pytest with no configuration, and without the hooks and automatic fixtures of its conftests."],
		minimal: ["Ran pytest with no conftest and no configuration."]
	};
	return {
		...copied,
		edits,
		alterations: alterations[kind]
	};
}
function copyOf(tree, file) {
	const path = tree && findPytestConfig(tree, file);
	if (!path) return {
		path: `${STEM}.ini`,
		text: "[pytest]\n"
	};
	const text = tree.read(path) ?? "";
	return {
		path: posix.join(posix.dirname(path), STEM + posix.extname(path)),
		text: path.endsWith("pytest.toml") ? text.replace(/^\[pytest\]/m, "[tool.pytest]") : text
	};
}
function pytestArguments({ toolset }, { path, text }, root) {
	const loading = text.match(/--import-mode[= ]\w+|--ds[= ][\w.]+/g)?.map((flag) => flag.replace(" ", "=")) ?? [];
	return [
		...[
			"-c",
			posix.join(root, path),
			"--rootdir",
			posix.join(root, posix.dirname(path))
		],
		...[
			"--confcutdir",
			root,
			"-o",
			`cache_dir=${posix.join(root, "../pytest-cache")}`
		],
		...toolset === "full" ? ["-m", ""] : [
			"-o",
			"addopts=",
			"-o",
			"required_plugins=",
			...loading
		],
		...[
			"-vv",
			"--tb=short",
			"--color=no",
			"-o",
			"minversion=0"
		]
	];
}
// src/ecosystems/python/run/pytest-flags.ts
const FLAGS = {
	switches: [...[
		"-s",
		"--nomigrations",
		"--no-migrations",
		"--disable-socket",
		"--allow-unix-socket"
	], ...[
		"--benchmark-disable",
		"--remote-data",
		"--mpl"
	]],
	valued: [...[
		"-W",
		"--pythonwarnings",
		"-p",
		"-o",
		"--override-ini",
		"--capture",
		"--log-level",
		"--dc"
	], ...[
		"--asyncio-mode",
		"--allow-hosts",
		"--record-mode",
		"--hypothesis-profile",
		"--typeguard-packages"
	]]
};
const ADDED_OPTION = /addoption\(\s*['"](--?[\w-]+)['"]((?:[^()]|\([^()]*\))*)/g;
function addoptsOf(tree, file) {
	const path = findPytestConfig(tree, file) ?? "";
	const sections = (path.endsWith(".toml") ? readToml : readIni)(tree.read(path));
	const value = [
		[
			"tool",
			"pytest",
			"ini_options"
		],
		["tool", "pytest"],
		["pytest"],
		["tool:pytest"]
	].map((keys) => valueAt(sections, ...keys, "addopts")).find(Boolean);
	if (typeof value !== "string") return textsAt(value);
	return (orUndefined(() => (0, import_shell_quote.parse)(value.replace(/\n/g, " "))) ?? []).filter((word) => typeof word === "string");
}
function pytestFlagsIn(words, conftests) {
	const spaced = words.flatMap((word) => /^(-[Wp])([^=].*)/.exec(word)?.slice(1) ?? word);
	const added = [...conftests.matchAll(ADDED_OPTION)];
	const addedFlags = (areSwitches) => added.flatMap(([, name = "", rest = ""]) => /store_(?:true|false|const)|['"]count/.test(rest) === areSwitches ? name : []);
	return {
		args: flagsIn(spaced, FLAGS),
		conftestArgs: flagsIn(spaced, {
			switches: addedFlags(true),
			valued: addedFlags(false)
		})
	};
}
// src/ecosystems/python/strategy.ts
function variantIdOf({ python, test, config, dependencies, builds, restoresAliases }) {
	return JSON.stringify({
		python,
		test,
		config,
		dependencies,
		builds,
		restoresAliases
	});
}
function variantOf(id) {
	return JSON.parse(id);
}
function withRunner(runner, tools) {
	return runner === "pytest" && !tools.some((one) => nameOf$1(one) === "pytest") ? [...tools, "pytest"] : tools;
}
// src/ecosystems/python/own-way/job.ts
const ROOT = "\uE000";
function installCommand({ lines, extras, groups }, place) {
	const words = [
		...lines.flatMap((line) => line.startsWith("-") ? line.split(/\s+/) : line),
		`.[${extras.join(",")}]`,
		...groups.flatMap((group) => ["--group", group])
	];
	return {
		...place,
		words: [
			"pip",
			"install",
			...words
		]
	};
}
function withRoot(text, root) {
	return text.split("\uE000").join(root);
}
// src/ecosystems/python/own-way/own-ways.ts
const DJANGO_FLAGS = {
	switches: ["--debug-mode"],
	valued: ["--settings"]
};
const HAS_UPPER_BOUND = /^[^;]*(?:<|==|~=)/;
const NEEDS_INSTALL = /entry[-_]points|\.plugins\b|ext[-_]modules|cythonize/;
function ownWaysOf(lean, commands, django) {
	const ways = distinct((commands.length > 0 ? commands : [impliedCommand(lean, django)]).map((command) => strategyOf(lean, command, django)));
	const [first, last] = [ways[0], ways.at(-1)];
	if (!first || !last) return [];
	const withOtherFlags = ways.slice(1, -1).find(({ own }) => own.args.join() !== first.own.args.join());
	const newestFirst = supporting(lean.pythons, lean.fix.members[0].python).toSorted((a, b) => b.version[1] - a.version[1]);
	const on = (way, python) => python && commands.length > 0 ? {
		...way,
		python
	} : way;
	return distinct([
		first,
		on(last, pythonOfItsDay(newestFirst, lean.project.toolsDate)),
		withOtherFlags ?? on(first, lean.fix.members[0].python ? newestFirst.at(-1) : void 0)
	]).filter((way) => differencesOf(way, lean).length > 0);
	function distinct(all) {
		const keys = all.map((way) => differencesOf(way, lean).join());
		return all.filter((_, index) => keys.indexOf(keys[index] ?? "") === index);
	}
}
function describeOwnWay(way, lean) {
	return `Ran the tests ${differencesOf(way, lean).join(", ")}, following ${way.own.source}.`;
}
function impliedCommand({ fix, files }, django) {
	const config = findPytestConfig(fix.tree, files[0] ?? "");
	const source = config ?? django?.script ?? django?.settings?.file ?? "";
	return {
		runner: config ? "pytest" : "script",
		source,
		cwd: fix.members[0].dir,
		args: [],
		env: {},
		requirements: []
	};
}
function strategyOf(lean, command, django) {
	const { fix, project, closure, files } = lean;
	const runner = runnerOf$1(lean, command, django);
	const listed = plausiblyForTests(firstOfEach(withoutSiblings(fix, command.requirements)));
	const runtime = fix.members.flatMap((member) => member.runtime);
	const isPin = (one) => HAS_UPPER_BOUND.test(one) && !runtime.includes(one) && runtime.map(nameOf$1).includes(nameOf$1(one));
	const words = [...addoptsOf(fix.tree, files[0] ?? ""), ...command.args];
	const conftests = closure.testSide.map((path) => fix.tree.read(path) ?? "").join("\n");
	const { args, conftestArgs } = runner === "pytest" ? pytestFlagsIn(words, conftests) : {
		args: runner === "django" ? flagsIn(command.args, DJANGO_FLAGS) : [],
		conftestArgs: []
	};
	const isCommandsFolder = command.cwd !== "." && !command.cwd.includes("\uFFFD");
	const { DJANGO_SETTINGS_MODULE, ...others } = command.env;
	return {
		...lean,
		runner,
		django: runner === "django" ? django : lean.django,
		tools: withRunner(runner, firstOfEach([...listed, ...lean.tools])),
		own: {
			source: command.source,
			args: [...args, ...conftestArgs],
			conftestArgs,
			env: lean.django && DJANGO_SETTINGS_MODULE === lean.django.settings?.module ? others : command.env,
			cwd: project.runner.cwd ?? (isCommandsFolder ? command.cwd : fix.members[0].dir),
			pins: listed.filter(isPin),
			isUnlocked: command.source !== "" && !isLocked(runtime, lean),
			builds: fix.members[0].files.some((path) => NEEDS_INSTALL.test(fix.tree.read(path) ?? ""))
		}
	};
}
function isLocked(runtime, { fix }) {
	const open = runtime.filter((requirement) => !/^[^;]*==/.test(requirement));
	return pinsFor(fix.tree, fix.members[0].dir, open).isComplete;
}
function runnerOf$1(lean, { runner }, django) {
	if (lean.runner === "doctest" || lean.runner === lean.project.runner.name) return lean.runner;
	if (runner === "pytest" || runner === "unittest") return runner;
	return django && (runner === "django" || django.script || lean.runner !== "pytest") ? "django" : lean.runner;
}
function differencesOf({ own, runner, python, tools, django }, lean) {
	const known = [
		...lean.tools,
		...own.pins,
		...lean.fix.members.flatMap(({ runtime }) => runtime)
	].map(nameOf$1);
	const added = tools.filter(affectsResults).map(nameOf$1).filter((name) => !known.includes(name));
	const script = runner === "django" && lean.django?.settings ? django?.script : void 0;
	const variables = Object.entries(own.env).map(([name, value]) => `${name}=${withRoot(value, ".")}`);
	const settings = [...own.args.map((arg) => withRoot(arg, ".")), ...variables];
	return [
		script ? `through ${script}` : runner !== lean.runner && `with ${runner}`,
		settings.length > 0 && `with ${settings.join(" ")}`,
		own.pins.length + added.length > 0 && `with ${listSome([...own.pins, ...added], own.pins.length + 5)}`,
		own.isUnlocked && "with the dependencies of the fix's day",
		own.builds && !lean.fix.members[0].needsBuild && "with the project installed",
		own.cwd !== (lean.project.runner.cwd ?? lean.fix.members[0].dir) && `in ${own.cwd}`,
		python !== lean.python && `on Python ${labelOf$1(python)}`
	].filter((part) => typeof part === "string");
}
// src/ecosystems/python/own-way/hatch.ts
function hatchJobs(tree, dir) {
	return ["hatch.toml", "pyproject.toml"].flatMap((file) => {
		const source = posix.join(dir, file);
		const toml = readToml(tree.read(source));
		const environments = tableAt(file === "hatch.toml" ? toml : tableAt(toml, "tool", "hatch"), "envs");
		return Object.keys(environments).map((name) => {
			const own = tableAt(environments, name);
			const isBuiltIn = name === "hatch-test";
			const template = own.detached || isBuiltIn ? "" : textAt(own, "template") ?? "default";
			const settings = {
				...tableAt(environments, template),
				...own
			};
			const texts = (key) => textsAt(settings, key).map((text) => substituted$1(text, dir));
			const env = mapValues(tableAt(settings, "env-vars"), (value) => substituted$1(textAt(value) ?? "\uFFFD", dir));
			const place = {
				source,
				cwd: dir,
				env
			};
			const lines = [...texts("dependencies"), ...texts("extra-dependencies")];
			const scripts = Object.values(tableAt(settings, "scripts")).flatMap((script) => textsAt(script));
			return [
				installCommand({
					lines,
					extras: texts("features"),
					groups: texts("dependency-groups")
				}, place),
				...scripts.flatMap((script) => commandsOfScript(substituted$1(script, dir), place)),
				...isBuiltIn ? [{
					...place,
					words: [
						"pytest",
						...texts("extra-args"),
						...texts("default-args")
					]
				}] : []
			];
		});
	});
}
function substituted$1(text, dir) {
	return text.replace(/\{root(?::real)?\}/g, () => posix.join("\uE000", dir)).replace(/\{(?:args|env:\w+(?=:))(?::([^{}]*))?\}/g, "$1").replace(/\{[^{}]*\}/g, "\uFFFD");
}
// src/ecosystems/python/own-way/installs.ts
const PIP_INSTALL = /(?:^|[ /])pip3? install\b/;
const PROJECT_INSTALL = /^(?:uv|poetry|pdm|rye) (?:-\S+ )*(?:sync|install|run)\b/;
const USUAL_GROUP = /^(?:dev|tests?|testing)$/;
const TAKES_VALUE = /^(?:-[cCfiptP]|--(?:constraint|python\S*|target|prefix|(?:extra-)?index\S*|find-links|(?:no|only)-binary|upgrade-\w+|resolution|prerelease|progress-bar|timeout|retries|trusted-host))$/;
function installedBy({ words, cwd }, tree, projects) {
	const line = words.join(" ");
	const isPip = PIP_INSTALL.test(line);
	if (!isPip && !PROJECT_INSTALL.test(line)) return [];
	const declared = (kind, isWanted) => projects.flatMap((project) => Object.entries(project[kind]).flatMap(([name, requirements]) => isWanted(name) ? requirements : []));
	const named = (kind, list) => declared(kind, (name) => list.split(/[\s,:]+/).includes(name));
	const args = words.slice(words.findIndex((word) => /^(?:sync|install|run)$/.test(word)) + 1).flatMap((word) => /^(--[\w-]+(?==)|-[re](?=.))=?(.*)/s.exec(word)?.slice(1) ?? word);
	const requirements = args.flatMap((word, index) => {
		const flag = args[index - 1] ?? "";
		if (word.includes("\uFFFD") || TAKES_VALUE.test(flag)) return [];
		if (/^(?:-r|--requirements?|--with-requirements)$/.test(flag)) return readRequirements(tree, word.startsWith("\uE000") ? posix.join(".", word.slice(1)) : posix.join(cwd, word));
		if (/^(?:-E|--extras?)$/.test(flag)) return named("extras", word);
		if (flag === "--with" && words[0] === "uv") return requirementsIn(word);
		if (/^(?:-d?G|--(?:only-)?group|--with|--only)$/.test(flag)) return [...named("groups", word), ...words[0] === "pdm" ? named("extras", word) : []];
		if (word === "--all-extras") return declared("extras", () => true);
		if (word === "--all-groups") return declared("groups", () => true);
		if (word.startsWith(".") || word.startsWith("\uE000")) return named("extras", /\[(.*)\]/.exec(word)?.[1] ?? "");
		return isPip && flag !== "-e" ? requirementsIn(word) : [];
	});
	return isPip ? requirements : [...requirements, ...declared("groups", (name) => USUAL_GROUP.test(name))];
}
// src/ecosystems/python/own-way/nox.ts
async function noxJobs(tree, dir) {
	const source = posix.join(dir, "noxfile.py");
	if (!tree.has(source)) return [];
	const { root } = await parsePython(source, tree.read(source) ?? "");
	return descendantsOf(root, "function_definition").map((session) => {
		let cwd = dir;
		const job = [];
		for (const call of descendantsOf(session, "call").sort((a, b) => a.start - b.start)) {
			const method = fieldOf(fieldOf(call, "function"), "attribute")?.text ?? "";
			const args = partsOf$1(fieldOf(call, "arguments"));
			const words = args.flatMap(wordsOf$4);
			const env = variablesIn(args.find((arg) => fieldOf(arg, "name")?.text === "env"));
			if (/^(?:chdir|cd)$/.test(method)) cwd = posix.join(cwd, words[0] ?? "\uFFFD");
			if (method === "install") job.push({
				source,
				cwd,
				env,
				words: [
					"pip",
					"install",
					...words
				]
			});
			if (/^run(?:_install|_always)?$/.test(method)) job.push({
				source,
				cwd,
				env,
				words
			});
		}
		return job;
	});
}
function wordsOf$4(argument) {
	if (argument.type === "keyword_argument") return [];
	if (!/\bdependency_groups\(/.test(argument.text)) return [literalOf(argument) ?? "\uFFFD"];
	return descendantsOf(argument, "string").flatMap((name) => ["--group", literalOf(name) ?? "\uFFFD"]);
}
function variablesIn(argument) {
	const pairs = partsOf$1(fieldOf(argument, "value")).map((pair) => ["key", "value"].map((field) => literalOf(fieldOf(pair, field))));
	return Object.fromEntries(pairs.filter((pair) => !pair.includes(void 0)));
}
// src/ecosystems/python/own-way/tox.ts
const MAX_NAMES = 100;
const DEEPEST_REFERENCE = 4;
const CONDITION = /^([\w{}.,! -]+):\s+(.*)/;
function toxJobs(tree, dir) {
	const read = (name) => tree.read(posix.join(dir, name));
	const inPyproject = tableAt(readToml(read("pyproject.toml")), "tool", "tox");
	return [
		["tox.ini", iniEnvironments(readIni(read("tox.ini")))],
		["setup.cfg", iniEnvironments(readIni(read("setup.cfg")))],
		["pyproject.toml", iniEnvironments(readIni(textAt(inPyproject, "legacy_tox_ini")))],
		["pyproject.toml", tomlEnvironments(inPyproject)],
		["tox.toml", tomlEnvironments(readToml(read("tox.toml")))]
	].flatMap(([name, environments]) => environments.map((settings) => jobOf(settings, dir, posix.join(dir, name))));
}
function jobOf(settings, dir, source) {
	const lines = (...keys) => settings(...keys).map((line) => substituted(line, dir));
	const names = (...keys) => lines(...keys).flatMap((line) => line.match(/[\w.-]+/g) ?? []);
	const env = assignmentsIn(lines("set_env", "setenv").map((line) => line.replace(/\s*=\s*/, "=")));
	const [folder = "."] = lines("change_dir", "changedir");
	const cwd = folder.startsWith("\uE000") ? posix.join(".", folder.slice(1), ".") : posix.join(dir, folder);
	const wanted = {
		lines: lines("deps"),
		extras: names("extras"),
		groups: names("dependency_groups")
	};
	return [installCommand(wanted, {
		source,
		cwd: dir,
		env
	}), ...[...lines("commands_pre"), ...lines("commands")].flatMap((line) => commandsOfScript(line.replace(/^[-!]\s*/, ""), {
		source,
		cwd,
		env
	}))];
}
function substituted(line, dir) {
	const innermost = /\{([^{}]*)\}/;
	let text = line;
	while (innermost.test(text)) text = text.replace(innermost, (_, name) => {
		if (/^tox(?:inidir|_root)$/.test(name)) return posix.join("\uE000", dir);
		if (/^env_?python$/.test(name)) return "python";
		if (name === "/" || name === ":") return name;
		return name === "posargs" ? "" : /^(?:posargs|env:\w+):(.*)/.exec(name)?.[1] ?? "\uFFFD";
	});
	return text;
}
function iniEnvironments(sections) {
	const { envlist, env_list = envlist ?? "" } = sections.tox ?? sections["tox:tox"] ?? {};
	const named = Object.entries(sections).flatMap(([header, section]) => namesIn$2(/^testenv:(.*)/.exec(header)?.[1] ?? "").map((name) => [name, section]));
	const listed = namesIn$2(env_list);
	return [...new Set([...listed.length > 0 ? listed : ["py"], ...named.map(([name]) => name)])].slice(0, MAX_NAMES).map((name) => (...keys) => {
		return linesFor(name, [...named.filter(([other]) => other === name).map(([, section]) => section), sections.testenv].flatMap((section) => keys.flatMap((key) => section?.[key] ?? []))[0] ?? "", sections);
	});
}
function linesFor(name, value, sections, depth = 0) {
	const factors = name.split("-");
	const holds = (condition) => condition.split("-").every((factor) => factors.includes(factor.replace("!", "")) !== factor.startsWith("!"));
	return value.replace(/\\\n/g, " ").split("\n").flatMap((written) => {
		const [, condition, line = written] = CONDITION.exec(written) ?? [];
		if (condition && !namesIn$2(condition).some(holds)) return [];
		const [reference, section = "", key = ""] = /\{\[([^\]]+)\]([\w-]+)\}/.exec(line) ?? [];
		if (!reference || depth > DEEPEST_REFERENCE) return line.replace(/\s#.*/, "").trim() || [];
		return linesFor(name, line.replace(reference, () => sections[section]?.[key] ?? ""), sections, depth + 1);
	});
}
function namesIn$2(list) {
	const expanded = (name) => {
		const [, before, choices = "", after] = /^([^{]*)\{([^}]*)\}(.*)/.exec(name) ?? [];
		if (before === void 0) return [name];
		const endings = expanded(after ?? "");
		return choices.split(",").flatMap(numbersIn).flatMap((choice) => endings.map((ending) => before + choice + ending)).slice(0, MAX_NAMES);
	};
	return (list.replace(/[ \t]/g, "").match(/(?:\{[^}]*\}|[^,\n{])+/g) ?? []).flatMap(expanded);
}
function numbersIn(choice) {
	const [first = 0, last = -1] = /^(\d+)-(\d+)$/.exec(choice)?.slice(1).map(Number) ?? [];
	const length = Math.min(last - first + 1, MAX_NAMES);
	return length > 0 ? Array.from({ length }, (_, index) => String(first + index)) : [choice];
}
function tomlEnvironments(tox) {
	const base = tableAt(tox, "env_run_base");
	return [{}, ...Object.values(tableAt(tox, "env"))].map((own) => (key = "") => {
		const value = tableAt(own)[key] ?? base[key];
		if (key === "set_env") return Object.entries(tableAt(value)).map(([name, text]) => `${name}=${textAt(text) ?? "\uFFFD"}`);
		const asLine = (words) => (0, import_shell_quote.quote)(textsAt(words)).replace(/\\([{}])/g, "$1");
		return key.startsWith("commands") ? listAt(value).map(asLine) : textsAt(value);
	});
}
// src/ecosystems/python/own-way/test-commands.ts
const RUNNERS$1 = [
	["pytest", /^py\.?test$/],
	["unittest", /^unittest$/],
	["django", /^(?:manage\.py|django-admin(?:\.py)?|django)$/],
	["script", /^run_?tests?\.py$/]
];
const LAUNCHER = new RegExp(`^(?:python[\\d.]*|coverage|uvx?|poetry|pdm|pipenv|hatch|rye|${"\uFFFD"})?$`);
const BESIDE_THE_POINT = /^(?:(?:PIP|UV|POETRY|PDM|HATCH|TOX|NOX|COV(?:ERAGE)?|SETUPTOOLS)_\w+|TOXENV|\w*COLORS?|VIRTUAL_ENV|PATH|HOME|PYTHON(?:_VERSION|DONTWRITEBYTECODE|UNBUFFERED|HASHSEED)?)$/;
async function testCommandsOf(tree, projects, ownCommands, file) {
	const home = projects[0]?.dir ?? ".";
	const jobs = [];
	for (const dir of new Set([home, "."])) jobs.push(...toxJobs(tree, dir), ...await noxJobs(tree, dir), ...hatchJobs(tree, dir));
	jobs.push([...ownCommands]);
	return jobs.flatMap((job) => job.flatMap((command, index) => {
		const call = runnerCallIn(command);
		if (!call || !wouldRun(call, file, home, tree)) return [];
		const before = job.slice(0, index + 1).filter(({ source }) => isSameJob(source, command.source));
		return {
			...call,
			requirements: before.flatMap((one) => installedBy(one, tree, projects))
		};
	}));
}
function isSameJob(source, other) {
	return source === other || !(source.startsWith(".github/") && other.startsWith(".github/"));
}
function runnerCallIn({ words, env, source, cwd }) {
	const names = words.map((word) => posix.basename(word));
	const runnerOf = (name) => RUNNERS$1.find(([, pattern]) => pattern.test(name))?.[0];
	const at = names.findIndex((name, index) => runnerOf(name) && names[index - 1] !== "--with");
	const runner = runnerOf(names[at] ?? "");
	const [launcher, args] = [words.slice(0, at), words.slice(at + 1)];
	const isInstall = launcher.includes("install") || launcher.includes("add");
	if (!runner || isInstall || at > 0 && !LAUNCHER.test(names[0] ?? "")) return void 0;
	if (runner === "django" && args[0] !== "test") return void 0;
	const { PYTEST_ADDOPTS = "", ...variables } = {
		...env,
		...interpreterVariables(launcher)
	};
	const kept = Object.entries(variables).filter(([name, value]) => !BESIDE_THE_POINT.test(name) && !value.includes("\uFFFD"));
	return {
		runner,
		source,
		cwd,
		args: [...PYTEST_ADDOPTS.match(/\S+/g) ?? [], ...args],
		env: Object.fromEntries(kept)
	};
}
function interpreterVariables(launcher) {
	const line = ` ${launcher.join(" ")} `;
	const warnings = [...line.matchAll(/ -W ?(\S+)/g)].map(([, filter]) => filter);
	return {
		...warnings.length > 0 ? { PYTHONWARNINGS: warnings.join(",") } : {},
		.../ -X ?dev /.test(line) ? { PYTHONDEVMODE: "1" } : {},
		.../ -OO? /.test(line) ? { PYTHONOPTIMIZE: line.includes(" -OO ") ? "2" : "1" } : {}
	};
}
function wouldRun({ args, cwd }, file, home, tree) {
	const paths = args.filter((arg, index) => /^[^-]/.test(arg) && !/^--(?:cov|ignore|deselect)|^-c$/.test(args[index - 1] ?? "")).map((arg) => arg.startsWith("\uE000") ? posix.join(".", arg.slice(1)) : posix.join(cwd, arg)).map((path) => path.replace(/::.*|(?<=.)\/$/, "")).filter((path) => tree.paths.some((other) => other.endsWith(".py") && isWithin(other, path)));
	if (paths.length > 0) return paths.some((path) => isWithin(file, path));
	return isWithin(file, cwd) || cwd.includes("\uFFFD") && isWithin(cwd, home);
}
// src/ecosystems/python/adapt/rewrite-imports.ts
const TAKES_A_DOTTED_NAME = /(?:^|\.)(?:patch|setattr|delattr|import_module)$/;
async function rewriteImports(file, relocation) {
	const rewriter = new Rewriter(file, relocation);
	const edits = [];
	for (const statement of importsOf(file)) edits.push(...await rewriter.importEdits(statement));
	edits.push(...await rewriter.patchTargetEdits());
	return {
		text: applyEdits(file.text, edits),
		notes: [...rewriter.notes]
	};
}
var Rewriter = class {
	file;
	relocation;
	notes = new Set();
	constructor(file, relocation) {
		this.file = file;
		this.relocation = relocation;
	}
	async importEdits({ node, from, names }) {
		const items = names.length > 0 ? names : [{
			node,
			name: "*",
			alias: void 0
		}];
		const uses = [];
		const rewritten = await Promise.all(items.map((item) => from === void 0 ? this.plainImport(item, uses) : this.fromImport(from, item)));
		if (rewritten.every((text) => text === void 0)) return [];
		const statements = items.map(({ name, alias }, index) => rewritten[index] ?? `${from ? `from ${from} ` : ""}import ${name}${alias ? ` as ${alias}` : ""}`);
		return [{
			...node,
			text: statements.join("; ") + "\n".repeat(node.endLine - node.line)
		}, ...uses];
	}
	async patchTargetEdits() {
		const targets = descendantsOf(this.file.root, "call").filter((call) => TAKES_A_DOTTED_NAME.test(fieldOf(call, "function")?.text ?? "")).flatMap((call) => partsOf$1(partsOf$1(fieldOf(call, "arguments"))[0])).filter(({ type, text }) => type === "string_content" && /^\w[\w.]*$/.test(text));
		const edits = [];
		for (const target of targets) {
			let module = target.text;
			while (module.includes(".") && !this.fileAtFix(module)) module = module.replace(/\.[^.]*$/, "");
			const moved = await this.movedModule(module);
			if (moved) edits.push({
				...target,
				text: moved + target.text.slice(module.length)
			});
		}
		return edits;
	}
	async plainImport({ name, alias }, uses) {
		const moved = await this.movedModule(name);
		if (moved === void 0) return void 0;
		if (alias || !name.includes(".")) return `import ${moved} as ${alias ?? name}`;
		const chains = descendantsOf(this.file.root, "attribute").filter(({ text }) => text === name);
		uses.push(...chains.map((chain) => ({
			...chain,
			text: moved
		})));
		return `import ${moved}, ${topOf(moved)} as ${topOf(name)}`;
	}
	async fromImport(from, { name, alias }) {
		if (this.fileAtFix(below(from, name))) {
			const moved = await this.movedModule(below(from, name));
			return moved && `import ${moved} as ${alias ?? name}`;
		}
		const moved = await this.movedModule(from);
		const source = await this.moduleDefining(name, from, moved) ?? moved;
		return source && `from ${source} import ${name}${alias ? ` as ${alias}` : ""}`;
	}
	fileAtFix(module) {
		const { fix, isTestSide } = this.relocation;
		const path = resolveImport(fix.tree, fix.roots, this.file.path, module);
		return path === void 0 || isTestSide(path) ? void 0 : path;
	}
	async movedModule(module) {
		const { fix, here, moves } = this.relocation;
		const path = this.fileAtFix(module);
		if (!path || resolveImport(here.tree, here.roots, this.file.path, module)) return void 0;
		const absolute = moduleOfFile(fix.roots, path);
		if (absolute && fileOfModule(here.tree, here.roots, absolute)) return absolute;
		const old = oldPathOf(path, await moves(), here);
		const moved = old && moduleOfFile(here.roots, old);
		if (moved) this.notes.add(`Imported ${moved} for ${absolute ?? module}.`);
		return moved;
	}
	async moduleDefining(name, from, moved) {
		const { fix, here, isTestSide } = this.relocation;
		const atFix = this.fileAtFix(from);
		if (!atFix || name === "*") return void 0;
		const path = resolveImport(here.tree, here.roots, this.file.path, moved ?? from);
		const text = here.tree.read(path ?? "") ?? "";
		if (mentions$1(text, name) || /import \*|^def __getattr__/m.test(text)) return void 0;
		const topAtFix = topOf(moduleOfFile(fix.roots, atFix) ?? "");
		const top = topOf(moved ?? await this.movedModule(topAtFix) ?? topAtFix);
		const definition = new RegExp(`^(?:(?:async def|def|class) ${name}\\b|${name}\\s*[:=])`, "m");
		const homes = here.tree.paths.filter((other) => other.endsWith(".py") && !isTestSide(other)).flatMap((other) => {
			const module = moduleOfFile(here.roots, other);
			return module && topOf(module) === top && definition.test(here.tree.read(other) ?? "") ? [module] : [];
		});
		if (homes.length !== 1) return void 0;
		this.notes.add(`Imported ${name} from ${homes[0]}.`);
		return homes[0];
	}
};
function oldPathOf(path, moves, { tree }) {
	const isPackage = posix.basename(path) === "__init__.py";
	const bySibling = [...moves].filter(([now]) => now !== path && now.endsWith(".py") && posix.dirname(now) === posix.dirname(path)).map(([, before]) => posix.join(posix.dirname(before), posix.basename(path))).find((before) => tree.has(before));
	const found = isPackage ? bySibling ?? moves.get(path) : moves.get(path) ?? bySibling;
	return found?.endsWith(".py") ? found : void 0;
}
function topOf(module) {
	return module.replace(/\..*/, "");
}
// src/ecosystems/python/adapt/adapt-tests.ts
async function adaptTests({ closure, fix, project, runner }, snapshot, here, test, replaced) {
	const { tree, tests } = snapshot;
	if (test === "whole" || tests.length === 0 || runner === "doctest") return {
		edits: {},
		alterations: []
	};
	const alterations = new Set();
	const adaptation = adaptationsFor(PYTHON_TESTS).find(({ id }) => id === test);
	const sources = [];
	for (const path of closure.testSide.filter((one) => tree.has(one) && replaced[one] !== null)) {
		const original = replaced[path] ?? tree.read(path) ?? "";
		let text = original;
		const own = tests.filter(({ file }) => file === path);
		if (adaptation && own.length > 0) {
			const before = await project.readAtBase(path);
			const atBase = own.some((one) => mayDefine(before ?? "", one)) ? before : void 0;
			text = await adaptation.apply({
				path,
				text,
				atBase,
				tests: own,
				syntax: PYTHON_TESTS
			});
			if (text !== original) alterations.add(adaptation.note([path]));
		}
		sources.push(await parsePython(path, text));
	}
	const edits = {};
	const sliced = snapshot.needsNeighbours || runner === "script" ? new Map(sources.map(({ path, text }) => [path, text])) : new Map([...sliceTo(sources, tests), ...readByDjango(sources)]);
	const cut = sources.filter(({ path, text }) => sliced.get(path) !== text).map(({ path }) => path);
	if (cut.length > 0) alterations.add(`Cut ${listSome(cut)} down to the selected tests and what they use.`);
	const relocation = {
		fix,
		here,
		isTestSide: project.isTestSide,
		moves: snapshot.moves
	};
	for (const [path, slice] of sliced) {
		const { text, notes } = await rewriteImports(await parsePython(path, slice), relocation);
		for (const note of notes) alterations.add(note);
		if (text !== tree.read(path)) edits[path] = text;
	}
	return {
		edits,
		alterations: [...alterations]
	};
}
function readByDjango(sources) {
	return sources.filter(({ text }) => /^(?:INSTALLED_APPS|DATABASES|urlpatterns)\b|^from [\w.]*settings\S* import \*/m.test(text)).map(({ path, text }) => [path, text]);
}
// src/ecosystems/python/fallbacks.ts
const LOADING = ["test-build", "run"];
const DIFFERENTLY = "fail-differently";
const PREPARING = ["install", "source-build"];
const ABSTRACT = "(?:Mutable)?(?:Mapping|Sequence|Set)|Callable|Itera(?:ble|tor)|Hashable|Sized|Container";
const OLD_ALIAS = new RegExp(`\\bcollections\\.(?:${ABSTRACT})\\b|^from collections import (?:\\([^)]*|.*)\\b(?:${ABSTRACT})\\b`, "m");
const FIRST_MINOR_WITHOUT_ALIASES = 10;
const COMPILED = /\.(?:c|cc|cpp|pyx|rs)$/;
async function fallbacksOf(strategy, snapshot, here, firstVariant) {
	const first = firstVariant ? variantOf(firstVariant) : plainVariant(strategy);
	const restoresAliases = first.restoresAliases || usesOldAliases(strategy, here, first);
	const test = snapshot.tests.length > 0 ? "sliced" : first.test;
	const sliced = {
		...first,
		test,
		restoresAliases
	};
	const hasManifest = MANIFEST_NAMES.some((name) => here.tree.paths.some((path) => path.endsWith(name)));
	const mayBuild = here.members.some(({ dir, needsBuild }) => needsBuild || here.tree.paths.some((path) => isWithin(path, dir) && COMPILED.test(path)));
	const config = strategy.fix.tree.read(findPytestConfig(strategy.fix.tree, strategy.files[0] ?? "") ?? "");
	const configurable = conftestsOf(here.tree, strategy.files).length > 0 || /filterwarnings/.test(config ?? "") ? [...LOADING, DIFFERENTLY] : LOADING;
	const fallback = (variant, ...helpsWith) => ({
		variant,
		helpsWith
	});
	const older = await otherPythons(strategy, snapshot, here, first);
	const oldest = pythonOfItsDay(supporting(strategy.pythons, strategy.fix.members[0].python), "");
	const onPython = (python) => ({
		...sliced,
		python,
		restoresAliases: restoresAliases && lacksAliases(python)
	});
	return [
		fallback(first),
		fallback({
			...first,
			restoresAliases
		}, "source-build", "test-build", DIFFERENTLY),
		fallback(sliced, ...LOADING, DIFFERENTLY),
		...hasManifest && (mayBuild || !firstVariant) ? [fallback({
			...sliced,
			builds: true
		}, "source-build", ...LOADING)] : [],
		...first.builds ? [fallback({
			...sliced,
			builds: false
		}, "install")] : [],
		fallback({
			...sliced,
			config: "own"
		}, ...configurable),
		fallback({
			...sliced,
			config: "fixtures"
		}, ...configurable),
		fallback({
			...sliced,
			config: "minimal"
		}, ...LOADING),
		...older.map((python, index) => fallback(onPython(python), ...index === 0 ? [...PREPARING, DIFFERENTLY] : PREPARING)),
		...oldest && labelOf$1(oldest) !== first.python ? [fallback(onPython(labelOf$1(oldest)), "source-build")] : [],
		fallback({
			...sliced,
			dependencies: strategy.own?.isUnlocked ? "own" : "recent"
		}, ...PREPARING, ...LOADING),
		...adaptationsFor(PYTHON_TESTS).map(({ id, helpsWith }) => fallback({
			...sliced,
			test: id
		}, ...helpsWith))
	];
}
function plainVariant({ python, fix, own, files, runner }) {
	return {
		python: labelOf$1(python),
		test: "whole",
		config: "fix",
		dependencies: own?.isUnlocked ? "recent" : "own",
		builds: own?.builds || runner === "script" && !files[0]?.endsWith(".py") || fix.members.some(({ needsBuild }) => needsBuild),
		restoresAliases: false
	};
}
function lacksAliases(python) {
	return Number(python.split(".")[1]) >= FIRST_MINOR_WITHOUT_ALIASES;
}
function usesOldAliases({ project }, { tree }, { python }) {
	return lacksAliases(python) && tree.paths.some((path) => path.endsWith(".py") && !project.isTestSide(path) && OLD_ALIAS.test(tree.read(path) ?? ""));
}
async function otherPythons({ pythons, fix }, snapshot, here, first) {
	const date = await snapshot.dateOf(here.members.flatMap(({ files }) => files));
	const supported = supporting(pythons, here.members[0].python);
	const labels = [supporting(supported, fix.members[0].python), supported].map((among) => pythonOfItsDay(among, date)).flatMap((python) => python ? [labelOf$1(python)] : []);
	return [...new Set(labels)].filter((label) => label !== first.python);
}
// src/ecosystems/python/install/environment.ts
const FOLDER = "../python";
const SETTINGS = "../python.json";
const PACKAGES = "packages";
const UNKNOWN_VERSION = "999.0.0";
const ISOLATION = {
	PYTHONPATH: "",
	PYTHONNOUSERSITE: "1",
	PYTHONHASHSEED: "0",
	PYTHONUTF8: "1"
};
function inEnvironment(root, command) {
	const env = {
		...ISOLATION,
		VIRTUAL_ENV: posix.join(root, FOLDER),
		...command.env
	};
	return {
		...command,
		env,
		path: [`${FOLDER}/bin`]
	};
}
function runModule(root, cwd, args) {
	return inEnvironment(root, {
		program: posix.join(root, FOLDER, "bin/python"),
		args: ["-m", ...args],
		cwd
	});
}
async function environmentOf$1(strategy, snapshot, here, variant, python) {
	const { root, shared } = snapshot;
	const shellInstall = strategy.project.overrides.install;
	const layers = shellInstall === void 0 ? await requestsOf(strategy, snapshot, here, variant) : [];
	const tools = layers.filter(([request]) => request?.requirements.length).map((requests) => layerOf(requests, python, shared));
	const settings = {
		root,
		shared,
		folder: posix.join(root, FOLDER),
		sourceRoots: here.roots.map((folder) => posix.join(root, folder)),
		layers: tools.map((layer) => posix.join(snapshot.folderOf(layer), PACKAGES)),
		ownModules: strategy.ownModules,
		projects: here.members.map(({ dir, name = "", version = "" }) => ({
			folder: posix.join(root, dir),
			name: /^[\w.-]+$/.test(name) ? name : "",
			version: /^\d[\w.]*$/.test(version) ? version : UNKNOWN_VERSION
		})),
		scripts: Object.assign({}, ...[...strategy.fix.members, ...here.members].map(({ scripts }) => scripts)),
		shellInstall: shellInstall ?? null,
		builds: variant.builds && shellInstall === void 0,
		restoresAliases: variant.restoresAliases
	};
	const args = [
		"-B",
		shimPath("python", "firstfail_environment.py"),
		SETTINGS
	];
	const resolvedAsOf = layers[0]?.[0]?.date;
	return {
		tools,
		install: {
			files: { [SETTINGS]: JSON.stringify(settings) },
			attempts: [inEnvironment(root, {
				program: python.program,
				args,
				cwd: "."
			})],
			outputs: [],
			...resolvedAsOf ? { resolvedAsOf } : {}
		}
	};
}
async function requestsOf(strategy, snapshot, here, variant) {
	const { fix, tools, toolset, project } = strategy;
	const pins = strategy.own?.pins ?? [];
	const isPinned = (one) => pins.map(nameOf$1).includes(nameOf$1(one));
	const runtime = [...runtimeRequirements(here, tools).filter((one) => !isPinned(one)), ...pins];
	const anyTools = tools.map((one) => isPinned(one) ? one : loosened(one));
	const unlocked = (requirements, date) => ({
		requirements,
		constraints: [],
		date
	});
	if (variant.dependencies === "recent" && runtime.length > 0) {
		const together = [...runtime, ...anyTools];
		return [[
			...strategy.own ? [unlocked([...runtime, ...tools], project.toolsDate)] : [],
			unlocked(together, toolset === "newest" ? "" : project.toolsDate),
			unlocked(together, "")
		]];
	}
	const { constraints, isComplete } = pinsFor(here.tree, here.members[0].dir, runtime);
	const date = isComplete ? "" : await snapshot.dateOf(here.members.flatMap(({ files }) => files));
	const asAtFix = [{
		...pinsFor(fix.tree, fix.members[0].dir, tools),
		requirements: tools,
		date: project.toolsDate
	}, unlocked(anyTools, project.toolsDate)];
	return [[{
		requirements: runtime,
		constraints,
		date
	}, ...pins.length > 0 ? [unlocked(runtime, project.toolsDate)] : []], [...toolset === "newest" ? [] : asAtFix, unlocked(anyTools, "")]];
}
function layerOf(requests, python, shared) {
	const lists = requests.flatMap(({ requirements, constraints }, index) => [[`requirements-${index}.txt`, requirements.join("\n")], [`constraints-${index}.txt`, constraints.join("\n")]]);
	return {
		key: JSON.stringify([
			"python",
			python.program,
			requests
		]),
		bin: `${PACKAGES}/bin`,
		files: Object.fromEntries(lists),
		outputs: [PACKAGES],
		attempts: requests.map(({ date }, index) => ({
			program: python.program,
			args: [...[
				"-B",
				shimPath("python", "firstfail_install.py"),
				shared,
				date,
				"--target",
				PACKAGES
			], ...[
				"-r",
				`requirements-${index}.txt`,
				"-c",
				`constraints-${index}.txt`
			]],
			cwd: ".",
			env: { PYTHONPATH: "" }
		}))
	};
}
// src/ecosystems/python/run/django.ts
const SCRIPTS = [
	"runtests.py",
	"run_tests.py",
	"load_tests.py",
	"manage.py"
];
const CONFIGS = [
	"pytest.ini",
	"pyproject.toml",
	"tox.ini",
	"setup.cfg",
	"noxfile.py",
	"Makefile"
];
const STARTS_RUNNER = /execute_from_command_line|call_command|get_runner|DiscoverRunner|ManagementUtility/;
const NAMES_SETTINGS = /(?:DJANGO_SETTINGS_MODULE['"\]]*\s*[=,:]|--(?:ds|settings)[= ])\s*['"]?([\w.]+)/g;
const SETTINGS_FILE$1 = /(?:^|\/)(?:tests?_settings|settings_tests?|settings(?:\/\w+)?)\.py$/;
function findDjangoSetup(tree, file, hints = []) {
	const read = (path) => tree.read(path) ?? "";
	const above = foldersAbove(file);
	const near = (names, folders) => names.flatMap((name) => folders.map((folder) => posix.join(folder, name)));
	const script = near(SCRIPTS, above).find((path) => STARTS_RUNNER.test(read(path)));
	const isManage = script?.endsWith("manage.py") ?? false;
	const [scriptText, configs] = [script ? read(script) : "", near(CONFIGS, above).map(read)];
	const settings = [...hints, ...isManage ? [...configs, scriptText] : [scriptText, ...configs]].flatMap((text) => [...text.matchAll(NAMES_SETTINGS)].map(([, module = ""]) => module)).map((module) => settingsNamed(tree, module, file)).find(Boolean) ?? (script ? void 0 : unnamedSettings(tree, file));
	return settings || script ? {
		settings,
		script
	} : void 0;
}
function modulesInSettings(text) {
	return /\b\w+_APPS\b/.test(text) ? text.match(/(?<=['"])[a-z]\w*(?=[\w.]*['"])/g) ?? [] : [];
}
function settingsNamed(tree, module, near) {
	const stem = `/${module.replaceAll(".", "/")}`;
	const found = [`${stem}/__init__.py`, `${stem}.py`].flatMap((ending) => tree.paths.filter((path) => `/${path}`.endsWith(ending)).map((file) => ({
		module,
		file,
		root: file.slice(0, -ending.length) || "."
	})));
	return foldersAbove(near).flatMap((folder) => found.filter(({ root }) => root === folder))[0] ?? found[0];
}
function unnamedSettings(tree, near) {
	const candidates = tree.paths.filter((path) => SETTINGS_FILE$1.test(path) && /test/.test(path) && /^INSTALLED_APPS\b/m.test(tree.read(path) ?? ""));
	const [file] = foldersAbove(near).flatMap((folder) => candidates.filter((path) => folder === "." || path.startsWith(`${folder}/`)));
	const root = packageRootOf(tree, file ?? "");
	const module = file && moduleOfFile([root], file);
	return file && module ? {
		module,
		file,
		root
	} : void 0;
}
// src/ecosystems/python/run/report.ts
const failureSchema = object({
	type: string(),
	message: string(),
	frames: array(object({
		path: string(),
		line: number()
	})),
	isAssertion: boolean(),
	isRaised: boolean(),
	advice: string().optional()
});
const eventSchema = discriminatedUnion("event", [
	object({
		event: literal("result"),
		path: array(string()),
		status: _enum([
			"passed",
			"failed",
			"skipped"
		]),
		failures: array(failureSchema)
	}),
	object({
		event: literal("error"),
		failure: failureSchema
	}),
	object({
		event: literal("foreign"),
		module: string()
	})
]);
const MISSING_NAME = /^(?:ImportError|ModuleNotFoundError|NameError|FixtureLookupError)$/;
const WRONG_SIGNATURE = /unexpected keyword argument|positional arguments? but|takes no (?:keyword )?arguments/;
const BUILT_IN_VALUE = /^'(?:NoneType|bool|int|float|str|bytes|list|tuple|dict|set|generator)' object/;
function readReport(text, isTestSide) {
	const events = eventsIn(text, eventSchema);
	const foreign = events.find((event) => event.event === "foreign");
	if (foreign) return {
		results: [],
		error: {
			message: `${foreign.module} was imported from an installed copy, not from this commit.`,
			stack: "",
			kind: "missing-api",
			frames: []
		}
	};
	const results = events.filter((event) => event.event === "result").map(({ path, status, failures }) => ({
		path,
		status,
		failures: failures.map((raised) => failureOf$1(raised, isTestSide))
	}));
	const error = events.find((event) => event.event === "error");
	return error ? {
		results,
		error: failureOf$1(error.failure, isTestSide)
	} : { results };
}
function failureOf$1(raised, isTestSide) {
	const [headline = "", ...rest] = steadyLines(raised);
	const title = [raised.type, headline].filter(Boolean).join(": ");
	return {
		message: [raised.advice ? `${title}. ${raised.advice}` : title, ...rest].join("\n"),
		stack: "",
		kind: kindOf$1(raised, isTestSide),
		frames: raised.frames
	};
}
function steadyLines({ message, isAssertion }) {
	const lines = message.replace(/ \((?:\/[^()]*\.(?:py|so)|unknown location)\)$/, "").split("\n");
	const comparison = isAssertion ? lines.findIndex((line) => line.startsWith("assert ")) : -1;
	return comparison < 0 ? lines : lines.slice(0, comparison + 1);
}
function kindOf$1({ type, message, frames, isAssertion, isRaised }, isTestSide) {
	if (isAssertion) return /^Timeout\b/.test(message) && type === "Failed" ? "timeout" : "assertion";
	const isMissing = MISSING_NAME.test(type) || type === "AttributeError" && !BUILT_IN_VALUE.test(message) || type === "TypeError" && WRONG_SIGNATURE.test(message);
	const [top] = frames;
	if (isMissing && (top === void 0 || isTestSide(top.path))) return "missing-api";
	return isRaised ? "thrown" : "runtime";
}
// src/ecosystems/python/run/run-plan.ts
const READ_AT_START = /^(?:PYTHON\w+|TZ|LANG|LC_\w+)$/;
async function runnerIn(strategy, snapshot, here, kind, config) {
	const { project, own, runner } = strategy;
	const followed = snapshot.tests.map(({ name }) => name).join("\n");
	const dataRows = strategy.dataRows && {
		...strategy.dataRows,
		others: strategy.dataRows.others.filter((stem) => !followed.includes(stem))
	};
	const wanted = project.runner.cwd ?? own?.cwd;
	const cwd = wanted && here.tree.paths.some((path) => isWithin(path, wanted)) ? wanted : here.members[0].dir;
	const ownArgs = own?.args.slice(0, own.args.length - (kind === "fix" ? 0 : own.conftestArgs.length)) ?? [];
	const details = {
		django: djangoIn(strategy, here, kind),
		doctests: await doctestsIn$2(strategy, snapshot, here)
	};
	const unmarked = snapshot.tests.length > 0 ? ["--runxfail"] : [];
	return ({ file, selectors, titles, root, scratch }) => {
		if (runner === "script" && !file.endsWith(".py")) {
			const [program, ...args] = commandOfScript({
				path: posix.join(root, file),
				text: project.fix.read(file) ?? ""
			});
			return {
				command: inEnvironment(root, {
					program,
					args,
					cwd
				}),
				read: (_, exitCode) => readExitCode(exitCode)
			};
		}
		const [requestPath, report] = [posix.join(scratch, "request.json"), posix.join(scratch, "report.jsonl")];
		const variables = Object.entries(own?.env ?? {}).map(([name, value]) => [name, withRoot(value, root)]);
		const request = {
			file: posix.join(root, file),
			selectors: selectors ?? null,
			titles: titles?.map((title) => title.replace(/^.*[.#]/, "")) ?? null,
			report,
			arguments: [
				...config ? [...pytestArguments(strategy, config, root), ...unmarked] : [],
				...ownArgs.map((arg) => withRoot(arg, root)),
				...project.runner.args
			],
			variables: Object.fromEntries(variables),
			dataRows: selectors || titles ? null : dataRows ?? null,
			...details
		};
		const command = runModule(root, cwd, [`firstfail_${runner}`, requestPath]);
		const atStart = variables.filter(([name]) => READ_AT_START.test(name));
		return {
			command: {
				...command,
				env: {
					...command.env,
					...Object.fromEntries(atStart)
				}
			},
			files: {
				[requestPath]: JSON.stringify(request),
				[report]: ""
			},
			reportPath: report,
			read(reports, exitCode) {
				const read = readReport(reports.join("\n"), project.isTestSide);
				return runner === "script" && !read.error ? readExitCode(exitCode, read.results[0]?.failures[0]) : read;
			}
		};
	};
}
function djangoIn({ django, own, files, fix }, { tree }, kind) {
	if (!django) return null;
	const isOwn = kind === "own" || django.settings && !tree.has(django.settings.file);
	const { settings, script } = isOwn && findDjangoSetup(tree, files[0] ?? "") || django;
	const text = script && (isOwn ? tree : fix.tree).read(script);
	return {
		settings: settings ?? null,
		script: text && (own || !settings) ? {
			path: script,
			text
		} : null
	};
}
async function doctestsIn$2({ doctests, files: [file = ""] }, snapshot, here) {
	if (!doctests) return null;
	const path = here.tree.has(file) ? file : (await snapshot.moves()).get(file) ?? file;
	return {
		...doctests,
		module: file.endsWith(".py") ? moduleOfFile(here.roots, path) ?? path : null
	};
}
// src/ecosystems/python/recipes.ts
async function recipesFor(strategy, snapshot, firstVariant) {
	const { project, files, ownModules, pythons } = strategy;
	const { tree, root } = snapshot;
	const { overrides, isTestSide } = project;
	const here = layoutOf(tree, await projectsIn(tree, files[0] ?? "", isTestSide), ownModules, isTestSide);
	const configured = (script) => script === void 0 ? [] : [inEnvironment(root, shellCommand(script))];
	const isScript = strategy.runner === "script";
	const plans = new Map();
	const recipes = [];
	for (const { variant, helpsWith } of await fallbacksOf(strategy, snapshot, here, firstVariant)) {
		const key = `${variant.test} ${variant.config}`;
		const plan = plans.get(key) ?? await planTestSide(strategy, snapshot, here, variant);
		plans.set(key, plan);
		const python = pythons.find((one) => labelOf$1(one) === variant.python) ?? strategy.python;
		const { tools, install } = await environmentOf$1(strategy, snapshot, here, variant, python);
		const toolKeys = tools.map(({ key }) => key);
		const { dir } = here.members[0];
		const importCheck = strategy.toolset !== "full" && plan.modules.length > 0 ? runModule(root, dir, ["firstfail_imports", ...plan.modules]) : void 0;
		const recipe = recipeWith({
			variant: variantIdOf(variant),
			identity: JSON.stringify([
				variant.python,
				variant.builds,
				variant.restoresAliases,
				toolKeys,
				plan.edits,
				strategy.django && variant.config === "own"
			]),
			helpsWith,
			alterations: [...plan.alterations, ...alterationsOf(strategy, variant)],
			edits: plan.edits,
			tools,
			install,
			build: [...configured(overrides.build), ...importCheck && isScript ? [importCheck] : []],
			sourceCheck: isScript ? void 0 : importCheck,
			testBuild: configured(overrides.testBuild),
			run: await runnerIn(strategy, snapshot, here, variant.config, plan.config)
		});
		recipes.push(recipe);
	}
	return recipes;
}
async function planTestSide(strategy, snapshot, here, variant) {
	const config = strategy.runner === "pytest" ? await pytestConfigOf(strategy, snapshot, variant.config) : void 0;
	const adapted = await adaptTests(strategy, snapshot, here, variant.test, config?.edits ?? {});
	const modules = new Set();
	for (const path of strategy.files.filter((file) => file.endsWith(".py") && here.tree.has(file))) {
		const source = await parsePython(path, adapted.edits[path] ?? here.tree.read(path) ?? "");
		const atTop = importsOf(source).filter(({ node }) => node.parent === source.root);
		for (const module of atTop.flatMap(modulesOf).filter((name) => !name.startsWith("."))) {
			const file = fileOfModule(here.tree, here.roots, module);
			if (file && !strategy.project.isTestSide(file)) modules.add(module);
		}
	}
	return {
		config,
		edits: {
			...config?.edits,
			...adapted.edits
		},
		alterations: [...config?.alterations ?? [], ...adapted.alterations],
		modules: [...modules]
	};
}
function alterationsOf(strategy, { python, dependencies, restoresAliases }) {
	const [usual = strategy.python] = strategy.pythons;
	return [
		...python === labelOf$1(usual) ? [] : [`Ran on Python ${python}.`],
		...dependencies === "recent" ? ["Resolved the commit's dependencies as of the fix, without its lockfile."] : [],
		...restoresAliases ? ["Restored the aliases in collections that Python 3.10 removed."] : []
	];
}
// src/ecosystems/python/run/choose-runner.ts
const RUNNERS = [
	"pytest",
	"unittest",
	"django"
];
const ONLY_PYTEST_FINDS = /^(?:async )?def test|^class Test\w*(?:\((?:object)?\))?:/m;
const SETS_DJANGO_UP = /\bsettings\.configure\(|\bdjango\.setup\(|DJANGO_SETTINGS_MODULE/;
function chooseRunner(clues, configured) {
	const { tree, files, closure, declared, django } = clues;
	const unset = [...closure.testSide, findPytestConfig(tree, files[0] ?? "") ?? ""].map((path) => tree.read(path)).some((text) => SETS_DJANGO_UP.test(text ?? "")) ? void 0 : django;
	const hasPlugin = declared.some((one) => nameOf$1(one) === "pytest-django");
	const needsDjango = unset && closure.external.some((name) => name === "django" || name === "rest_framework");
	const plain = closure.external.includes("unittest") ? "unittest" : "pytest";
	const detected = needsPytest(clues) || unset && hasPlugin ? "pytest" : needsDjango ? "django" : plain;
	const runner = RUNNERS.find((name) => name === configured) ?? detected;
	return {
		runner,
		django: runner === "django" ? django : runner === "pytest" && hasPlugin ? unset : void 0
	};
}
function needsPytest({ tree, files, closure: { testSide, external } }) {
	return external.includes("pytest") || testSide.some((path) => posix.basename(path) === "conftest.py") || files.some((file) => findPytestConfig(tree, file) || ONLY_PYTEST_FINDS.test(tree.read(file) ?? ""));
}
// src/ecosystems/python/run/data-rows.ts
const MIN_FILES_IN_COLLECTION$1 = 20;
function dataRowsOf(files, { fix, changed, isTestSide }) {
	if (files.some((file) => changed.includes(file))) return void 0;
	const stemOf = (path) => posix.basename(path).replace(/\..*/, "");
	const changedStems = changed.filter(isTestSide).map(stemOf);
	const others = [...groupBy(fix.paths.filter(isTestSide), posix.dirname).values()].filter(({ length }) => length >= MIN_FILES_IN_COLLECTION$1).flatMap((collection) => collection.map(stemOf)).filter((stem) => !changedStems.includes(stem));
	return changedStems.length > 0 ? {
		changed: changedStems,
		others
	} : void 0;
}
// src/ecosystems/python/run/doctests.ts
const EXAMPLE = /^[ \t]*>>> .*(?:\n[ \t]*\S.*)*/gm;
const TEXT_FILE = /\.(?:rst|md|txt|doctest)$/;
const SETTINGS_FILE = /(?:^|\/)(?:pyproject\.toml|(?:tox|pytest)\.(?:ini|toml)|setup\.cfg|noxfile\.py|Makefile|justfile|conftest\.py|\w*(?:test_?doc|doc_?test)\w*\.py)$|^\.github\/workflows\//;
const RUNS_TEXT_FILES = /--doctest-glob|DocFileSuite|doctest\.testfile|-m doctest\b/;
const RUNS_DOCSTRINGS = /--doctest-(?:modules|plus)|DocTestSuite|doctest\.testmod|-m x?doctest\b|--xdoctest/;
const settingsByTree = new WeakMap();
function holdsDoctests$1(path, tree) {
	return (path.endsWith(".py") || TEXT_FILE.test(path) && RUNS_TEXT_FILES.test(settingsIn(tree))) && examplesIn(tree.read(path) ?? "") !== "";
}
function runsDoctests(file, { fix, isTestSide }) {
	const loaders = fix.paths.filter((path) => path === file || path.endsWith(".py") && isTestSide(path));
	return TEXT_FILE.test(file) || RUNS_DOCSTRINGS.test(settingsIn(fix)) || loaders.some((path) => RUNS_DOCSTRINGS.test(fix.read(path) ?? ""));
}
async function doctestsOf(file, project) {
	const atFix = await doctestsIn$1(file, project.fix.read(file) ?? "");
	const older = (await doctestsIn$1(file, await project.readAtBase(file) ?? "")).map(({ examples }) => examples);
	const changed = atFix.filter(({ examples }) => !older.includes(examples));
	const named = settingsIn(project.fix).match(/\b(?:NORMALIZE_WHITESPACE|IGNORE_EXCEPTION_DETAIL)\b/g) ?? [];
	return {
		tests: (changed.length > 0 ? changed : atFix).map(({ path, literal }) => ({
			path,
			literal
		})),
		areChanged: changed.length > 0,
		options: [...new Set(["ELLIPSIS", ...named])]
	};
}
async function doctestsIn$1(file, text) {
	if (!file.endsWith(".py")) return [{
		path: [posix.basename(file)],
		literal: JSON.stringify(text),
		examples: examplesIn(text)
	}];
	const { root } = await parsePython(file, text);
	return descendantsOf(root, "module", "class_definition", "function_definition").flatMap((owner) => {
		const [first] = partsOf$1(fieldOf(owner, "body") ?? owner);
		const docstring = first?.type === "expression_statement" ? partsOf$1(first)[0] : first;
		const examples = docstring?.type === "string" ? examplesIn(docstring.text) : "";
		if (!docstring || examples === "") return [];
		const names = [owner, ...ancestorsOf(owner)].filter(({ type }) => type.endsWith("_definition")).flatMap((one) => fieldOf(one, "name")?.text ?? []).reverse();
		return {
			path: names.length > 0 ? names : ["__doc__"],
			literal: docstring.text,
			examples
		};
	});
}
function examplesIn(text) {
	return (text.replace(/"""|'''/g, "\n").match(EXAMPLE) ?? []).join("\n").replace(/^\s+/gm, "");
}
function settingsIn(tree) {
	return getOrCompute(settingsByTree, tree, () => tree.paths.flatMap((path) => SETTINGS_FILE.test(path) ? tree.read(path) ?? "" : []).join("\n"));
}
// src/ecosystems/python/suites.ts
const pythonEcosystem = {
	runners: RUNNERS,
	usedInProduction,
	isTestFile: (path, project) => holdsTests(path, project.fix, project),
	hasInlineTests: (path, { fix, isTestSideByName }) => !(isTestSideByName(path) && path.endsWith(".py")) && holdsDoctests$1(path, fix),
	async suites(files, project) {
		if (project.script) return [await suiteOf$1([project.script], project)];
		const tests = files.filter((file) => holdsTests(file, project.fix, project));
		const groups = new Map();
		for (const file of tests) {
			const [home] = await projectsIn(project.fix, file, project.isTestSide);
			const key = JSON.stringify([home.dir, findPytestConfig(project.fix, file)]);
			getOrCompute(groups, key, () => []).push(file);
		}
		const suites = await Promise.all([...groups.values()].map((group) => suiteOf$1(group, project)));
		for (const file of files.filter((one) => !tests.includes(one))) {
			const doctests = await doctestsOf(file, project);
			const isNamed = files.length === 1 && !project.changed.includes(file);
			const isWanted = doctests.areChanged && (tests.length === 0 || runsDoctests(file, project));
			if (isNamed || isWanted) suites.push(await suiteOf$1([file], project, doctests));
		}
		return suites;
	}
};
async function suiteOf$1(files, project, doctests) {
	const { fix: tree, isTestSide } = project;
	const [file = ""] = files;
	const projects = await projectsIn(tree, file, isTestSide);
	const declaring = projects.filter(({ dir }, index) => index === 0 || dir === ".");
	const commands = await testCommandsOf(tree, declaring, project.ownCommands(), file);
	const isScript = file === project.script && !onlyDeclaresTests(tree.read(file) ?? "");
	const ownRunner = isScript ? "script" : doctests && "doctest";
	const django = ownRunner ? void 0 : findDjangoSetup(tree, file, commands.map(asText));
	const closure = await closureWith(django, projects.flatMap((one) => rootsOf(tree, one)), files, project);
	const ownModules = [...new Set([...closure.ownModules, ...packagesIn(project, rootsOf(tree, projects[0]))])];
	const fix = layoutOf(tree, projects, ownModules, isTestSide);
	const imported = [...closure.testSide, ...closure.production];
	const pythons = usablePythons(await project.toolchains(findPythons));
	const supported = supporting(pythons, projects[0].python);
	const [usual] = supported;
	const ofItsDay = pythonOfItsDay(supported, project.toolsDate);
	if (!usual || !ofItsDay) return {
		files,
		imported,
		harnesses: [WITHOUT_PYTHON]
	};
	const declared = developmentRequirements(fix, [...new Set([...fix.members, ...declaring])]);
	const installed = withoutSiblings(fix, commands.flatMap(({ requirements }) => requirements));
	const choice = ownRunner ? {
		runner: ownRunner,
		django: void 0
	} : chooseRunner({
		tree,
		files,
		closure,
		declared: [...declared, ...installed],
		django
	}, project.runner.name);
	const { runner } = choice;
	const onlyInstalled = firstOfEach(installed).filter((one) => !declared.map(nameOf$1).includes(nameOf$1(one)));
	const runtime = fix.members.flatMap((member) => member.runtime).map(nameOf$1);
	const isMissing = (one) => !runtime.includes(nameOf$1(one)) && nameOf$1(one) !== runner;
	const wanted = [...closure.external, runner];
	const tools = withRunner(runner, [...neededBy$1(wanted, declared), ...neededBy$1(wanted, onlyInstalled).filter(isMissing)]);
	const lean = {
		project,
		files,
		fix,
		closure,
		ownModules,
		pythons,
		doctests,
		dataRows: dataRowsOf(files, project),
		...choice,
		toolset: "lean",
		python: ofItsDay,
		tools
	};
	const strategies = [
		lean,
		{
			...lean,
			toolset: "full",
			tools: [...new Set([...tools, ...plausiblyForTests(declared)])]
		},
		{
			...lean,
			toolset: "newest",
			python: usual
		}
	];
	const ownWays = isScript ? [] : ownWaysOf(lean, commands, django);
	const carried = doctests ?? (django && [django, django.script && tree.read(django.script)]);
	return {
		files,
		imported,
		detected: [
			{
				what: "Runner",
				value: runner,
				source: findPytestConfig(tree, file) ?? file
			},
			{
				what: "Toolchain",
				value: `Python ${ofItsDay.version.join(".")}`,
				source: ofItsDay.program
			},
			...projects[0].files.filter((path) => tree.has(path)).slice(0, 1).map((source) => ({
				what: "Dependencies",
				value: `${runtime.length} at run time`,
				source
			}))
		],
		conditions: carried ? [pythons, carried] : pythons,
		harnesses: [...strategies.map(harnessOf$1), ...ownWays.map((way) => ({
			...harnessOf$1(way),
			ownWay: describeOwnWay(way, lean)
		}))]
	};
}
function harnessOf$1(strategy) {
	return {
		exitCodeOnly: strategy.runner === "script",
		warmCaches: {
			timedFiles: /\.py$/,
			folderName: "__pycache__"
		},
		recipes: (snapshot, firstVariant) => recipesFor(strategy, snapshot, firstVariant)
	};
}
function asText({ env, args }) {
	return [...args, ...Object.entries(env).map((variable) => variable.join("="))].join(" ");
}
async function closureWith(django, roots, files, { fix, isTestSide }) {
	const settings = django?.settings ? [django.settings.file] : [];
	const closure = await closureOf(fix, roots, [...files, ...settings], isTestSide);
	if (!django) return closure;
	const texts = [
		...closure.testSide,
		...settings,
		django.script ?? ""
	].map((path) => fix.read(path) ?? "");
	return {
		...closure,
		external: [...closure.external, ...texts.flatMap(modulesInSettings)]
	};
}
function packagesIn({ fix, isTestSide }, roots) {
	return fix.paths.filter((path) => path.endsWith("/__init__.py") && !isTestSide(path)).map((path) => posix.dirname(path)).filter((folder) => roots.includes(posix.dirname(folder))).map((folder) => posix.basename(folder));
}
// src/ecosystems/python/python.ts
const python = {
	sourceFiles: { Python: /\.py$/ },
	paths: {
		manifest: /(?:^|\/)(?:pyproject\.toml|setup\.(?:py|cfg)|requirements[^/]*\.txt)$/,
		testName: /^conftest\.\w+$/i,
		settingsScript: /(?:^|\/)(?:setup|noxfile)\.py$/i
	},
	toolchain: PYTHON_SOURCE,
	syntax: PYTHON_SYNTAX,
	tests: PYTHON_TESTS,
	ecosystem: pythonEcosystem,
	variables: [
		/^(?:REQUESTS_CA_BUNDLE|SSL_CLIENT_CERT|NETRC|PYENV_ROOT)$/,
		/^(?:PIP|UV)_(?:(?:EXTRA_)?INDEX_URL|FIND_LINKS|CONFIG_FILE|KEYRING_PROVIDER)$/,
		/^PIP_(?:(?:CLIENT_)?CERT|TRUSTED_HOST|NO_INDEX|PROXY)$/,
		/^UV_(?:(?:DEFAULT_)?INDEX|INDEX_STRATEGY|INDEX_\w+_(?:USERNAME|PASSWORD)|INSECURE_HOST|NATIVE_TLS|SYSTEM_CERTS)$/
	],
	programs: ["python3", "uv"],
	interpreters: { ".py": "python3" },
	setup({ find }) {
		if (!find("pyproject.toml", "setup.py", "setup.cfg", "requirements.txt")) return void 0;
		const file = find(".python-version");
		return {
			name: "Python",
			steps: [{
				uses: "actions/setup-python@v6",
				with: { [file ? "python-version-file" : "python-version"]: file ?? "3.x" }
			}]
		};
	},
	hostsScripts: /^(?:pyproject\.toml|setup\.(?:py|cfg))$/,
	async placeScript({ path, text }) {
		const name = posix.basename(path, ".py");
		return {
			path: new RegExp(`^\\s*(?:import|from) .*\\b${escapeRegExp(name)}\\b`, "m").test(text) ? posix.join(posix.dirname(path), `${name}_script.py`) : path,
			text
		};
	},
	mutation: {
		booleans: ["True", "False"],
		opposites: {
			and: "or",
			or: "and",
			is: "is not",
			"is not": "is",
			in: "not in",
			"not in": "in"
		},
		otherResults: (_node, _type, usual) => usual ?? ["None"],
		deleted: () => ["pass"],
		buildErrors: {
			"unknown-name": /UnboundLocalError|cannot import name/i,
			syntax: /IndentationError|TabError/i
		},
		undefinedName: /^(?:NameError|UnboundLocalError)\b/
	}
};
// src/ecosystems/rust/items.ts
const TEST_ATTRIBUTE = /#\[(?:\w+::)*(?:\w*test|test_case|quickcheck)\b/;
const BRACKETED = String.raw`\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)`;
const TEST_ONLY = new RegExp(String.raw`#!?\[cfg\(\s*(?:all\(\s*(?:(?:[^()\]]|${BRACKETED})*,\s*)?)?test\s*[,)]`);
function itemsOf(container) {
	const items = [];
	let attached = [];
	for (const node of container?.children.filter(({ isNamed }) => isNamed) ?? []) if (node.type === "inner_attribute_item" || /^\/[/*]!/.test(node.text)) attached = [];
	else if (node.type === "attribute_item" || isComment(node)) attached.push(node);
	else if (node.type === "empty_statement") items.at(-1)?.attached.push(node);
	else {
		const attributes = attached.flatMap((part) => isComment(part) ? [] : [part.text]).join(" ");
		const name = (fieldOf(node, "alias") ?? fieldOf(node, "name"))?.text ?? "";
		items.push({
			node,
			attached,
			attributes,
			name
		});
		attached = [];
	}
	return items;
}
function isTestFunction({ node, attributes }) {
	return node.type === "function_item" && TEST_ATTRIBUTE.test(attributes);
}
function isTestOnly(item) {
	return TEST_ONLY.test(item.attributes) || isTestFunction(item);
}
function isModuleFile({ node }) {
	return node.type === "mod_item" && fieldOf(node, "body") === void 0;
}
function isMacroCall({ node }) {
	return (node.type === "expression_statement" ? partsOf$1(node)[0] : node)?.type === "macro_invocation";
}
function importedBy$1(use) {
	return [fieldOf(use, "argument") ?? [], ...descendantsOf(use, "use_list").map(partsOf$1)].flat().filter(({ type }) => !type.endsWith("use_list")).map((node) => {
		const path = node.type === "self" ? fieldOf(node.parent?.parent, "path") : node;
		return {
			node,
			name: /[\w*]+$/.exec(path?.text ?? "")?.[0] ?? ""
		};
	});
}
function namesOf({ node, name }) {
	return node.type === "use_declaration" ? importedBy$1(node).map((part) => part.name) : [name];
}
function onlyItems(file, items) {
	const kept = new Set(items.flatMap(nodesOf));
	return blankNodes(file, file.root.children.filter((node) => !kept.has(node)));
}
// src/ecosystems/rust/syntax.ts
const RUST_SYNTAX = {
	grammars: { "tree-sitter-rust/tree-sitter-rust.wasm": /\.rs$/ },
	nodeTypes: {
		function: /^(?:function_item|closure_expression)$/,
		operation: /^compound_assignment_expr$/,
		binding: /^let_declaration$/,
		container: /^(?:impl|mod|trait)_item$/,
		import: /^(?:use|extern_crate)_declaration$/,
		inert: /^(?:use_declaration|(?:inner_)?attribute_item)$/
	},
	mark: (path) => `{ extern crate std as firstfail; let _ = firstfail::fs::create_dir(${JSON.stringify(path)}); }`,
	keywords: {
		test: "fn",
		group: "mod"
	},
	inlineTests: ({ root }) => descendantsOf(root, "source_file", "declaration_list").flatMap(itemsOf).filter(isTestOnly).flatMap(nodesOf)
};
const parseRust = parserOf(RUST_SYNTAX);
function withoutCommentLines(code) {
	return code.replace(/^[ \t]*\/\/.*/gm, "");
}
// src/ecosystems/rust/adapt/test-syntax.ts
const CHECK = /^(?:\w+::)*(?:assert|check|verify|expect)\w*!?\s*[({]/;
const RUST_TESTS = {
	parse: parseRust,
	testsIn: ({ root }) => testsIn$1(root, "").reverse(),
	assertionKinds: () => [isAssertion],
	tablesIn,
	overrides: COMPILED_OVERRIDES
};
function testsIn$1(container, prefix) {
	return itemsOf(container).flatMap((item) => {
		if (isTestFunction(item)) return [[prefix + item.name, item.node]];
		return item.node.type === "mod_item" ? testsIn$1(fieldOf(item.node, "body"), `${prefix}${item.name}::`) : [];
	});
}
function isAssertion({ type, text }) {
	return type === "expression_statement" && CHECK.test(text);
}
function tablesIn(test) {
	return descendantsOf(test, "array_expression").filter((array) => !fieldOf(array, "length") && (array.field === "value" || array.parent?.field === "value"));
}
// src/ecosystems/rust/manifest/layout.ts
const MODULE = /((?:#\[.*\]\s*)*)(?:pub(?:\(.*\))? )?\bmod (?:r#)?(\w+);/g;
const AUTOMOD = /\bautomod::dir!\((pub\S* )?"([^"\n]+)"\);/g;
function placeOf$2(tree, crate, file) {
	const steps = [];
	let root = file;
	while (targetAt(crate, root) === void 0) {
		const step = stepUp(tree, crate, root);
		if (!step || step.parent === file || steps.some(({ parent }) => parent === step.parent)) break;
		steps.unshift(step);
		root = step.parent;
	}
	const { kind, target } = targetAt(crate, root) ?? {
		kind: "lib",
		target: { name: crate.library }
	};
	const marks = [...steps.map(({ attributes }) => attributes), ...tree.read(file)?.match(/^#!\[.*/gm) ?? []];
	return {
		root,
		steps,
		kind,
		target,
		isDeclared: targetAt(crate, root) !== void 0,
		isTestOnly: kind === "test" || marks.some((mark) => TEST_ONLY.test(mark))
	};
}
function modulePathOf({ steps }) {
	return steps.map(({ name }) => name);
}
function withModulesListed(tree, crate, text) {
	return text.replace(AUTOMOD, (_, visibility, folder) => tree.paths.filter((path) => path.endsWith(".rs") && posix.relative(posix.join(crate.folder, folder), posix.dirname(path)) === "").map((path) => posix.basename(path, ".rs")).filter((name) => /^(?!(?:mod|lib|main)$)[A-Za-z_]\w*$/.test(name)).map((name) => `${visibility ?? ""}mod ${name};`).join(" "));
}
function moduleFiles(file, name, attributes) {
	const folder = posix.dirname(file);
	const given = /#\[path\s*=\s*"([^"]+)"/.exec(attributes)?.[1];
	if (given) return [posix.join(folder, given)];
	return [file.replace(/\.rs$/, ""), folder].flatMap((base) => [`${name}.rs`, `${name}/mod.rs`].map((path) => posix.join(base, path)));
}
function targetAt({ folder, manifest, name, library }, file) {
	const path = posix.relative(folder, file);
	if (path === posix.normalize(manifest.lib?.path ?? "src/lib.rs")) return {
		kind: "lib",
		target: { name: library }
	};
	for (const [kind, home] of [["test", "tests"], ["bin", "src/bin"]]) {
		const stem = new RegExp(`^${home}/([^/]+)(?:/main)?\\.rs$`).exec(path)?.[1];
		const implied = kind === "bin" && path === "src/main.rs" ? name : stem;
		const listed = manifest[kind]?.find((entry) => entry.path ? posix.normalize(entry.path) === path : entry.name === implied);
		const isFound = kind === "bin" || manifest.package?.autotests !== false;
		const found = listed?.name ?? (isFound ? implied : void 0);
		if (found !== void 0) return {
			kind,
			target: {
				...listed,
				name: found
			}
		};
	}
}
function stepUp(tree, crate, file) {
	const stem = file.replace(/(?:\/mod)?\.rs$/, "");
	const [folder, name] = [posix.dirname(stem), posix.basename(stem)];
	const declaredIn = (parent) => {
		const text = parent === file ? "" : tree.read(parent) ?? "";
		if (!text.includes(name) && !text.includes("automod")) return [];
		return [...withModulesListed(tree, crate, text).matchAll(MODULE)].map(([, attributes = "", declared = ""]) => ({
			name: declared,
			parent,
			attributes
		})).filter((step) => step.attributes.includes("#[path") ? moduleFiles(parent, step.name, step.attributes).includes(file) : step.name === name);
	};
	const usual = [`${folder}.rs`, ...[
		"mod.rs",
		"lib.rs",
		"main.rs"
	].map((base) => posix.join(folder, base))];
	const siblings = () => tree.paths.filter((path) => path.endsWith(".rs") && posix.dirname(path) === folder);
	return usual.flatMap(declaredIn)[0] ?? siblings().flatMap(declaredIn)[0];
}
// src/ecosystems/rust/manifest/manifest.ts
function manifestPath(folder) {
	return posix.join(folder, "Cargo.toml");
}
function nameInCode(packageName) {
	return packageName.replaceAll("-", "_");
}
function crateAt(tree, folder) {
	const manifest = manifestAt(tree, folder);
	const name = manifest.package?.name;
	if (name === void 0) return void 0;
	const workspace = foldersUpFrom(folder).map((candidate) => ({
		folder: candidate,
		manifest: manifestAt(tree, candidate)
	})).find((candidate) => candidate.manifest.workspace) ?? {
		folder,
		manifest
	};
	const own = manifest.package?.edition;
	const edition = (typeof own === "object" ? workspace.manifest.workspace?.package?.edition : own) ?? "2015";
	return {
		folder,
		manifest,
		name,
		library: manifest.lib?.name ?? nameInCode(name),
		edition: `${edition}`,
		workspace
	};
}
function crateAround(tree, file) {
	return foldersUpFrom(posix.dirname(file)).flatMap((folder) => crateAt(tree, folder) ?? [])[0];
}
function cratesIn(tree) {
	return tree.paths.filter((path) => posix.basename(path) === "Cargo.toml").flatMap((path) => crateAt(tree, posix.dirname(path)) ?? []);
}
function dependencyTables(manifest) {
	return [manifest, ...Object.values(manifest.target ?? {})];
}
function manifestAt(tree, folder) {
	return parseLeniently$1(tree.read(manifestPath(folder)), parse$7);
}
// src/ecosystems/rust/build-target.ts
async function buildTargetOf(suite, snapshot) {
	const { tree } = snapshot;
	const { project, place, file, inline } = suite;
	const crate = await sameCrate(suite, snapshot);
	if (crate === void 0) return void 0;
	const moved = (path) => isWithin(path, suite.crate.folder) ? posix.join(crate.folder, posix.relative(suite.crate.folder, path)) : path;
	const moves = [...inline].every((path) => tree.has(moved(path))) ? new Map() : await snapshot.moves();
	const sameFile = (path) => {
		const stem = moved(path).replace(/(?:\/mod)?\.rs$/, "");
		return [
			moved(path),
			`${stem}.rs`,
			`${stem}/mod.rs`,
			moves.get(path) ?? ""
		].find((candidate) => tree.has(candidate) && isWithin(candidate, crate.folder));
	};
	const ownHost = [file, ...place.steps.map(({ parent }) => parent).reverse()].flatMap((path) => sameFile(path) ?? [])[0];
	const hostOf = (path) => {
		if (suite.kind === "doctests") return place.root;
		if (!inline.has(path)) return place.kind === "test" && project.isTestSide(path) ? path : moved(path);
		return (path === file ? ownHost : sameFile(path)) ?? moved(path);
	};
	const here = inline.has(file) ? placeOf$2(tree, crate, hostOf(file)) : void 0;
	const top = place.kind === "test" ? place : here ?? placeOf$2(tree, crate, sameFile(place.root) ?? moved(place.root));
	return {
		crate,
		hostOf,
		kind: top.kind,
		targetName: top.target.name,
		root: top.root,
		modulePath: modulePathOf(here ?? place)
	};
}
async function sameCrate({ crate, project }, snapshot) {
	const { tree } = snapshot;
	const inPlace = crateAt(tree, crate.folder);
	const namesake = inPlace?.name === crate.name ? inPlace : cratesIn(tree).find(({ name }) => name === crate.name);
	if (namesake ?? inPlace) return namesake ?? inPlace;
	const moves = await snapshot.moves();
	const sources = project.fix.paths.filter((path) => path.endsWith(".rs") && isWithin(path, crate.folder));
	const folder = commonest(sources.flatMap((path) => moves.get(path) ?? []).flatMap((path) => crateAround(tree, path)?.folder ?? []));
	return folder === void 0 ? void 0 : crateAt(tree, folder);
}
// src/ecosystems/rust/cargo/flags.ts
const CARGO_RUNNERS = ["cargo", "nextest"];
const LONG_NAMES = {
	"-F": "--features",
	"-p": "--package",
	"-r": "--release",
	"-j": "--jobs",
	"-q": "--quiet",
	"--all": "--workspace"
};
const SCOPE = /^--(?:package|workspace|exclude|manifest-path|lib|doc|all-targets|(?:bin|test|example)s?|bench(?:es)?)$/;
const VALUED = /^(?:--(?:features|package|exclude(?:-features)?|skip|manifest-path|bin|test|example|bench|jobs|(?:cargo-)?profile|target(?:-dir)?|config|color|message-format|format|test-threads)|-Z)$/;
const OURS = /^--(?:quiet|color|message-format|format|no-run|no-fail-fast|target-dir|locked|frozen|exact|no-?capture)$/;
const OF_THE_PROGRAM = /^--(?:ignored|include-ignored|test-threads|show-output)$/;
function cargoFlagsOf(args) {
	const flags = {
		features: [],
		build: [],
		run: [],
		scope: []
	};
	const left = [...args];
	let isForProgram = false;
	for (let arg = left.shift(); arg !== void 0; arg = left.shift()) {
		if (arg === "--") isForProgram = true;
		const [, short, written] = /^(-[A-Za-z])=?(.+)?$/s.exec(arg) ?? /^(--[^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
		if (short === void 0) continue;
		const name = LONG_NAMES[short] ?? short;
		const value = written ?? (VALUED.test(name) ? left.shift() : void 0);
		const flag = value === void 0 ? name : `${name}${name.startsWith("--") ? "=" : ""}${value}`;
		if (OURS.test(name)) continue;
		if (isForProgram || OF_THE_PROGRAM.test(name)) flags.run.push(flag);
		else if (name === "--features") flags.features.push(...value?.match(/[^\s,]+/g) ?? []);
		else (SCOPE.test(name) ? flags.scope : flags.build).push(flag);
	}
	return flags;
}
// src/ecosystems/rust/cargo/commands.ts
const RUNS_TESTS$1 = /^(?:(?:hack|llvm-cov|insta) )?(?:test|t|nextest(?: run| r)?)(?= |$)|^(?:llvm-cov|tarpaulin)(?= -|$)/;
const EVERY_FEATURE = /^--(?:each-feature|feature-powerset)$/;
const MAX_ALIAS_DEPTH = 5;
function cargoCommandsOf(tree, own, folder) {
	const aliases = aliasesAt(tree, folder);
	const uncalled = [...aliases].map(([name, { source }]) => ({
		source,
		cwd: folder,
		env: {},
		words: ["cargo", name]
	}));
	return [...own, ...uncalled].flatMap((command) => {
		const [program = "", ...rest] = command.words;
		if (!/(?:^|\/)cargo$/.test(program)) return [];
		let words = rest.slice(rest.findIndex((word) => !/^[+-]/.test(word) && word !== "\uFFFD"));
		for (let depth = 0; depth < MAX_ALIAS_DEPTH && words[0] !== "test"; depth++) words = [...aliases.get(words[0] ?? "")?.words ?? words.slice(0, 1), ...words.slice(1)];
		if (words[0] === "hack" && words.includes("test")) words = [
			"hack",
			"test",
			...words.slice(1)
		];
		const subcommand = RUNS_TESTS$1.exec(words.join(" "))?.[0];
		if (subcommand === void 0) return [];
		const isNextest = subcommand.includes("nextest");
		const flags = cargoFlagsOf(words.map((word) => EVERY_FEATURE.test(word) ? "--all-features" : word));
		return [{
			...command,
			flags: isNextest ? withCargoProfile(flags) : flags,
			isNextest
		}];
	});
}
function withCargoProfile(flags) {
	const build = flags.build.filter((flag) => !flag.startsWith("--profile=")).map((flag) => flag.replace(/^--cargo-profile=/, "--profile="));
	return {
		...flags,
		build
	};
}
function aliasesAt(tree, folder) {
	const entries = foldersUpFrom(folder).flatMap((above) => ["config", "config.toml"].map((name) => posix.join(above, ".cargo", name))).reverse().flatMap((source) => Object.entries(tableAt(parseLeniently$1(tree.read(source), parse$7), "alias")).map(([name, value]) => {
		return [name, {
			source,
			words: Array.isArray(value) ? value.map(String) : String(value).trim().split(/\s+/)
		}];
	}));
	return new Map(entries);
}
// src/ecosystems/rust/cargo/features.ts
function featuresFor(crate, atFix, flags, testCode) {
	const known = featuresIn(crate.manifest);
	const asked = flags.features.map((feature) => ownFeature(feature, atFix));
	const onAtFix = flags.build.includes("--all-features") ? featuresIn(atFix.manifest) : withImplied([...asked, ...flags.build.includes("--no-default-features") ? [] : ["default"]], atFix);
	const tested = testCode.match(/(?<=\bfeature\s*=\s*")[^"]+/g) ?? [];
	const added = onAtFix.filter((feature) => !known.includes(feature) && featuresIn(atFix.manifest).includes(feature) && tested.includes(feature));
	const isOfDependency = (feature) => feature.includes("/") && (feature.split("/")[0] ?? "") in (crate.manifest.dependencies ?? {});
	const kept = asked.filter((feature) => known.includes(feature) || isOfDependency(feature));
	return {
		enabled: [...new Set([...kept, ...added])],
		added
	};
}
function featuresIn(manifest) {
	const features = manifest.features ?? {};
	const hidden = Object.values(features).flat();
	const optional = dependencyTables(manifest).flatMap((tables) => Object.entries({
		...tables["build-dependencies"],
		...tables.dependencies
	})).filter(([name, spec]) => typeof spec === "object" && spec.optional && !hidden.includes(`dep:${name}`));
	return [...new Set([...Object.keys(features), ...optional.map(([name]) => name)])];
}
function withImplied(features, { manifest }) {
	const all = new Set(features);
	for (const feature of all) for (const implied of manifest.features?.[feature] ?? []) all.add(implied.replace(/^([\w-]+)\/.*/, "$1"));
	return [...all];
}
function ownFeature(feature, { name }) {
	return feature.startsWith(`${name}/`) ? feature.slice(name.length + 1) : feature;
}
// src/ecosystems/rust/cargo/own-ways.ts
const NEXTEST = { NEXTEST: "1" };
const OF_THE_TOOLS = /^(?:RUST_MIN_STACK|CARGO_PROFILE_\w+_(?:OVERFLOW_CHECKS|DEBUG_ASSERTIONS|OPT_LEVEL))$/;
const CHANGES_THE_PROGRAM = /^--(?:all-features$|no-default-features$|release$|profile=)/;
const HARMLESS_RUSTFLAG = /(?<=^|\s)(?:-[ADFW]\s*|--(?:allow|deny|forbid|warn|cap-lints)[=\s]+|-C\s*(?=debuginfo|instrument-coverage|link|incremental))\S+/g;
const ALL_FEATURES = {
	args: ["--all-features"],
	env: {},
	sentence: "Ran the tests with --all-features."
};
function cargoOwnWays(suite) {
	const { project, crate } = suite;
	const code = once(() => project.fix.paths.filter((path) => path.endsWith(".rs") && isWithin(path, crate.folder)).map((path) => project.fix.read(path)).join("\n"));
	const configured = cargoFlagsOf(configuredArgs(project, CARGO_RUNNERS));
	const all = featuresIn(crate.manifest);
	const usual = withImplied([
		"default",
		...suite.features,
		...configured.features
	], crate);
	const hasMore = !configured.build.includes("--all-features") && all.some((one) => !usual.includes(one));
	const ways = cargoCommandsOf(project.fix, project.ownCommands(), crate.folder).flatMap((command) => {
		const rustflags = (command.env.RUSTFLAGS ?? "").replace(HARMLESS_RUSTFLAG, "").trim();
		if (!runsHere(command) || !covers(command, suite) || /(?:^|\s)-Z/.test(rustflags)) return [];
		const build = command.flags.build.filter((flag) => CHANGES_THE_PROGRAM.test(flag) && !flag.includes("\uFFFD") && !configured.build.includes(flag) && (flag !== "--all-features" || hasMore));
		const features = command.flags.features.map((feature) => ownFeature(feature, crate)).filter((one) => all.includes(one) && (build.includes("--no-default-features") || !usual.includes(one)));
		const runsIgnored = code().includes("#[ignore") && command.flags.run.some((flag) => flag.endsWith("ignored"));
		const args = [
			...new Set(build),
			...features.length > 0 ? [`--features=${features}`] : [],
			...runsIgnored ? ["--include-ignored"] : []
		];
		const env = {
			...variablesInUse(command, OF_THE_TOOLS, code),
			...command.isNextest && project.runner.name === void 0 ? NEXTEST : {}
		};
		delete env.RUSTFLAGS;
		return wayOf(command, args, rustflags ? {
			...env,
			RUSTFLAGS: rustflags
		} : env) ?? [];
	});
	const widthOf = ({ args }) => {
		const { build, features } = cargoFlagsOf(args);
		if (build.includes("--all-features")) return all.length + 1;
		const on = withImplied([...features, ...build.includes("--no-default-features") ? [] : usual], crate);
		return all.filter((feature) => on.includes(feature)).length;
	};
	const isSilent = hasMore && !ways.some((way) => widthOf(way) > widthOf({
		args: [],
		env: {}
	}));
	const widestFirst = distinctWays([...ways, ...isSilent ? [ALL_FEATURES] : []]).sort((a, b) => widthOf(b) - widthOf(a));
	const kinds = widestFirst.map(({ args, env }) => JSON.stringify([args.filter((arg) => !/^--(?:all-)?features/.test(arg)), env]));
	const firstOfKind = widestFirst.filter((_, index) => kinds.indexOf(kinds[index] ?? "") === index);
	return [...new Set([...firstOfKind, ...widestFirst])].slice(0, 3);
}
function runsHere({ flags: { build } }) {
	const isHost = (target) => target === "x86_64-unknown-linux-gnu" || target.includes("\uFFFD");
	return valuesOf(build, "--target").every(isHost) && !build.some((flag) => flag.startsWith("-Z"));
}
function covers({ cwd, flags: { scope } }, { project, crate, place, kind }) {
	const isNamed = (name, flag) => valuesOf(scope, flag).some((one) => one.includes("\uFFFD") || one !== "" && import_picomatch.default.isMatch(name, one));
	const [manifest = manifestPath(".")] = valuesOf(scope, "--manifest-path");
	const from = posix.join(cwd, manifest);
	const { workspace } = crate;
	if (!isWithin(from, workspace.folder)) return false;
	const isAtVirtualRoot = posix.dirname(from) === workspace.folder && !workspace.manifest.package;
	const hasCrate = valuesOf(scope, "--package").length > 0 ? isNamed(crate.name, "--package") : scope.includes("--workspace") || isAtVirtualRoot ? !isNamed(crate.name, "--exclude") : crateAround(project.fix, from)?.folder === crate.folder;
	const targets = scope.filter((flag) => !/^--(?:package|workspace|exclude|manifest-path)\b/.test(flag));
	const own = kind === "doctests" ? ["--doc"] : [
		`--${place.kind}`,
		`--${place.kind}s`,
		"--tests",
		"--all-targets"
	];
	const hasTarget = targets.length === 0 || own.some((flag) => targets.includes(flag)) || isNamed(place.target.name, `--${place.kind}`);
	return hasCrate && hasTarget;
}
// src/ecosystems/rust/doctests.ts
const DOC_LINE = /^\s*\/\/[/!](?!\/) ?(.*?)\r?$/;
const FENCE = /^\s*(`{3,}|~{3,})(.*)$/;
const STILL_RUNS = /^(?:rust|should_panic|edition\d+|standalone_crate|ignore-.+)$/;
const ITEM = /\b(?:fn|struct|enum|trait|type|mod|union|static|macro_rules!|const(?! (?:unsafe )?fn)) +(?:r#)?(\w+)/;
const FOR_CRATE_ROOT = /^\s*(?:#\[macro_use.*?\]\s*)?extern crate \w+.*?;|^\s*#\[macro_use.*\]\s*$/;
function holdsDoctests(text) {
	return /\/\/[/!]\s*(?:```|~~~)/.test(text ?? "") && doctestsIn(text ?? "").length > 0;
}
function doctestsAsTests(text, library) {
	const output = text.split("\n").map(() => "");
	const crates = new Map();
	for (const { name, start, lines, shouldPanic, conditions } of doctestsIn(text)) {
		const code = lines.join("\n");
		for (const [line, crate = ""] of code.matchAll(/(?:#\[macro_use.*?\]\s*)?extern crate (\w+).*?;/g)) if (!crates.get(crate)?.includes("macro_use")) crates.set(crate, line.replace(/\s+/g, " "));
		const main = /^\s*(?:pub )?(?:async )?fn main\s*\(\)\s*(->.*Result)?/m.exec(code);
		const returns = !main && code.trimEnd().endsWith("(())") ? " -> Result<(), impl std::fmt::Debug>" : "";
		const head = `${conditions}#[test] ${shouldPanic ? "#[should_panic] " : ""}fn ${name}()${returns} {`;
		const body = lines.map((line) => line.replace(FOR_CRATE_ROOT, "").replace(/^\s*#!\[.*\]\s*$/, ""));
		const call = main ? `main()${main[1] ? ".unwrap()" : ""}; ` : "";
		output.splice(start, lines.length + 2, head, ...body, `${call}}`);
	}
	if (!crates.has(library)) crates.set(library, `extern crate ${library};`);
	return [
		...output,
		...crates.values(),
		""
	].join("\n");
}
function doctestsIn(text) {
	const lines = text.split("\n");
	const docs = lines.map((line) => DOC_LINE.exec(line)?.[1]);
	const counts = new Map();
	const doctests = [];
	for (let start = 0; start < docs.length; start++) {
		const [, fence, info = ""] = FENCE.exec(docs[start] ?? "") ?? [];
		if (fence === void 0) continue;
		let end = start + 1;
		while (docs[end] !== void 0 && !docs[end]?.trim().startsWith(fence)) end++;
		const tags = info.match(/[^\s,]+/g) ?? [];
		if (docs[end] !== void 0 && tags.every((tag) => STILL_RUNS.test(tag))) {
			const { item, conditions } = lines[start]?.trim().startsWith("//!") ? {
				item: "module",
				conditions: ""
			} : itemAfter(lines, end);
			const count = (counts.get(item) ?? 0) + 1;
			counts.set(item, count);
			doctests.push({
				name: `doctest_${count}_of_${item}`,
				start,
				lines: docs.slice(start + 1, end).map((line = "") => line.replace(/^(\s*)#(?: |$|(?=#))/, "$1")),
				shouldPanic: tags.includes("should_panic"),
				conditions
			});
		}
		start = end;
	}
	return doctests;
}
function itemAfter(lines, start) {
	const below = lines.slice(start).map((line) => line.trim());
	const at = below.findIndex((line) => !/^(?:\/\/|#\[|$)/.test(line));
	const conditions = below.slice(0, at).filter((line) => /^#\[cfg\(.*\)\]$/.test(line));
	return {
		item: ITEM.exec(below[at] ?? "")?.[1] ?? "item",
		conditions: conditions.join("")
	};
}
// src/ecosystems/rust/production-use.ts
const INCLUDE = /(?<!\bdoc\s*=\s*)\binclude(?:_str|_bytes)?!\s*\(\s*"([^"]+)"/g;
async function rustUsedInProduction(fix, byName) {
	const used = [];
	for (const crate of productionCrates(fix, byName)) {
		const sources = posix.join(crate.folder, posix.dirname(crate.manifest.lib?.path ?? "src/lib.rs"));
		for (const path of fix.paths.filter((one) => one.endsWith(".rs") && isWithin(one, sources))) {
			const text = fix.read(path) ?? "";
			if (![path, ...includedBy(path, text)].some((one) => !byName.isProduction(one)) || !isCompiled(path, crate, fix)) continue;
			if (byName.isTestSide(path) && /^#\[test\]/m.test(text) && !/^pub /m.test(text)) continue;
			const file = await parseRust(path, text);
			used.push(path, ...includedBy(path, blankNodes(file, RUST_SYNTAX.inlineTests?.(file) ?? [])));
		}
	}
	return used.filter((path) => fix.has(path) && !byName.isProduction(path));
}
function productionCrates(fix, byName) {
	const crates = cratesIn(fix);
	const reached = new Set(crates.filter(({ folder }) => byName.isProduction(`${folder}/code.rs`.replace(ORDINARY_FOLDER, "")) && !SERVES_TESTS$2.test(folder)));
	for (const { manifest } of reached) {
		const needed = dependencyTables(manifest).flatMap(({ dependencies = {} }) => Object.entries(dependencies)).filter(([, spec]) => typeof spec === "object" && (spec.path ?? spec.workspace) && !spec.optional);
		for (const crate of crates) if (needed.some(([name]) => name === crate.name)) reached.add(crate);
	}
	return [...reached];
}
function isCompiled(path, crate, fix) {
	const { isTestOnly, isDeclared } = placeOf$2(fix, crate, path);
	return isDeclared && !isTestOnly;
}
function includedBy(path, text) {
	if (!text.includes("include")) return [];
	return [...withoutCommentLines(text).matchAll(INCLUDE)].map(([, name = ""]) => posix.join(posix.dirname(path), name));
}
// src/ecosystems/rust/adapt/slice-rules.ts
const TYPES = [
	"struct_item",
	"enum_item",
	"trait_item",
	"type_item",
	"union_item"
];
function rustSliceRules(files, context) {
	const testTypes = new Set(files.flatMap(({ root }) => descendantsOf(root, ...TYPES)).map((node) => fieldOf(node, "name")?.text));
	const declare = (container, modules, isSeenOutside) => itemsOf(container).flatMap((item) => {
		const { node, attached, attributes, name } = item;
		const isPublic = node.children[0]?.type === "visibility_modifier";
		const own = {
			node,
			attached,
			names: [name],
			isFileLocal: !isSeenOutside && !isPublic
		};
		if (node.type === "use_declaration") return importsIn(item, own.isFileLocal, context);
		if (node.type === "impl_item") return [{
			node,
			attached,
			...reachOfImpl(node, testTypes)
		}];
		if (isTestFunction(item)) return [{
			...own,
			names: [],
			test: {
				modules,
				item
			}
		}];
		if (isMacroCall(item)) return [{
			...own,
			names: definedByMacro(node),
			test: {
				modules,
				item
			}
		}];
		if (node.type === "extern_crate_declaration" || /\bctor\b/.test(attributes)) return [{
			...own,
			isImplicit: true
		}];
		if (node.type !== "mod_item") return [{
			...own,
			isFileLocal: own.isFileLocal && node.type !== "macro_definition"
		}];
		const isImplicit = attributes.includes("macro_use") || isModuleFile(item) && context.chain.includes(name);
		return [{
			...own,
			isFileLocal: false,
			isImplicit
		}, ...declare(fieldOf(node, "body"), [...modules, name], false)];
	});
	return {
		declarations: ({ root }) => declare(root, [], itemsOf(root).some(isModuleFile)),
		mentions: mentionsIn
	};
}
function mentionsIn(node) {
	if (node.type === "string_content") return node.text.match(/(?<=\{)\w+(?=[:}])/g) ?? [];
	return node.type === "primitive_type" ? [node.text] : mentionedIdentifier(node);
}
function makersOf(test, declarations) {
	const path = test.split("::");
	const around = declarations.flatMap((declaration) => {
		const { modules, item } = declaration.test ?? {};
		const isAround = modules?.every((name, index) => path[index] === name);
		return item && modules && isAround ? [{
			declaration,
			item,
			name: path[modules.length]
		}] : [];
	});
	const calls = around.filter(({ item }) => isMacroCall(item));
	return [
		around.filter(({ item, name }) => item.name === name),
		calls.filter(({ item, name }) => descendantsOf(item.node, "identifier").some(({ text }) => text === name)),
		calls
	].find((tier) => tier.length > 0)?.map(({ declaration }) => declaration) ?? [];
}
function definedByMacro({ text }) {
	return [
		/^[\w:]+!\s*[({[]\s*([A-Z]\w*)/.exec(text)?.[1] ?? [],
		text.match(/(?<=\b(?:ref|static|struct|enum|const) )\w+/g) ?? [],
		/^prop_compose!/.test(text) ? text.match(/(?<=\bfn )\w+/g) ?? [] : []
	].flat();
}
function reachOfImpl(node, testTypes) {
	const subjects = ["type", "trait"].flatMap((field) => {
		const part = fieldOf(node, field);
		return part ? descendantsOf(part, "type_identifier").map(({ text }) => text) : [];
	});
	const ofTests = subjects.filter((name) => testTypes.has(name));
	const methods = itemsOf(fieldOf(node, "body")).map(({ name }) => name);
	if (ofTests.length > 0) return { names: [...ofTests, ...testTypes.has(subjects[0]) ? [] : methods] };
	return { names: fieldOf(node, "trait") ? subjects.slice(0, 1) : methods };
}
function importsIn({ node, attached }, isFileLocal, context) {
	const argument = fieldOf(node, "argument");
	const origin = /\w+/.exec(argument?.text ?? "")?.[0] ?? "";
	const isOwn = [
		"crate",
		"super",
		"self",
		context.library
	].includes(origin);
	const parts = importedBy$1(node).map(({ node: part, name }) => {
		const mayBeTrait = isOwn ? context.isTrait(name) : /^[A-Z]/.test(name);
		return {
			node: part,
			names: [name],
			isFileLocal,
			isImplicit: mayBeTrait || name === "*" || name === "_"
		};
	});
	return [...[node, ...descendantsOf(node, "scoped_use_list").filter((list) => list !== argument)].map((group) => ({
		node: group,
		attached: group === node ? attached : [],
		names: [],
		isImplicit: parts.some((part) => part.isImplicit && ancestorsOf(part.node).includes(group))
	})), ...parts];
}
// src/ecosystems/rust/test-target.ts
const DOCTESTS = "firstfail_doctests";
const IMITATES_LIBTEST = /\b(?:libtest\w*|datatest\w*|\w*test_harness|tryfn)\b/;
function holdsTestCode(text) {
	return TEST_ONLY.test(text ?? "") || TEST_ATTRIBUTE.test(text ?? "");
}
async function readTestTarget(project, crate, file) {
	const { fix } = project;
	const usual = placeOf$2(fix, crate, file);
	const place = file === project.script && !holdsTestCode(fix.read(file)) ? {
		...usual,
		target: {
			...usual.target,
			harness: false
		}
	} : usual;
	const inline = new Set();
	const sources = new Map();
	const add = async (path, isWhole) => {
		if (sources.has(path)) return;
		const whole = await parseRust(path, withModulesListed(fix, crate, fix.read(path) ?? ""));
		const source = isWhole ? whole : await testPartOf(whole);
		if (!(isWhole || path === file || /\b(?:pub|macro_rules|extern|mod \w+;)|^impl/m.test(source.text))) return;
		if (!isWhole) inline.add(path);
		sources.set(path, source);
		for (const { name, attributes } of itemsOf(source.root).filter(isModuleFile)) {
			const child = moduleFiles(path, name, attributes).find((candidate) => fix.has(candidate));
			if (child && (project.isTestSide(child) || place.kind !== "test" && !attributes.includes("path"))) await add(child, true);
		}
	};
	if (place.kind === "test") await add(place.root, true);
	for (const path of place.kind === "test" ? [] : fix.paths) {
		if (!path.endsWith(".rs") || !isWithin(path, posix.dirname(place.root)) || !holdsTestCode(fix.read(path))) continue;
		const other = placeOf$2(fix, crate, path);
		if (other.root === place.root) await add(path, other.isTestOnly);
	}
	await add(file, place.isTestOnly);
	const code = [...sources.values()].map(({ text }) => text).join("\n");
	const custom = IMITATES_LIBTEST.test(code) ? "libtest-like" : "exit-code";
	return targetOf({
		project,
		crate,
		file,
		place,
		kind: place.target.harness === false ? custom : "libtest",
		inline
	}, sources);
}
async function readDoctests(project, crate, file) {
	const text = project.fix.read(file) ?? "";
	if (!holdsDoctests(text) || crate.manifest.lib?.doctest === false) return void 0;
	const documented = placeOf$2(project.fix, crate, file);
	if (documented.kind !== "lib" || documented.isTestOnly) return void 0;
	const place = {
		...documented,
		root: posix.join(crate.folder, `${DOCTESTS}.rs`),
		steps: [],
		kind: "test",
		target: {
			name: DOCTESTS,
			"required-features": featuresOf(documented, void 0, [])
		}
	};
	const readAtBase = async (path) => doctestsAsTests(await project.readAtBase(path) ?? "", crate.library);
	return targetOf({
		project: {
			...project,
			readAtBase
		},
		crate,
		file,
		place,
		kind: "doctests",
		inline: new Set()
	}, new Map([[file, await parseRust(file, doctestsAsTests(text, crate.library))]]));
}
async function targetIn(snapshot, target) {
	if (target.kind === "doctests") return target;
	return withRewrittenTests(target, snapshot, RUST_TESTS, async (path, text) => {
		const whole = await parseRust(path, withModulesListed(target.project.fix, target.crate, text));
		return target.inline.has(path) ? testPartOf(whole) : whole;
	});
}
async function targetOf(known, sources) {
	const { project, file, place, inline } = known;
	const tests = testsIn(sources.get(file));
	const baseText = await textAtBase(project, file);
	const atBase = baseText === void 0 ? void 0 : await parseRust(file, baseText);
	const before = new Set(testsIn(atBase).map(({ node }) => fingerprintOf(node)));
	const edited = tests.filter(({ node }) => !before.has(fingerprintOf(node)));
	const testCodeOf = async (source) => source && fingerprintOf((inline.has(file) ? await testPartOf(source) : source).root);
	return {
		...known,
		versions: await testVersionsOf$1(project, [...sources.values()], RUST_TESTS),
		hasChangedTests: await testCodeOf(atBase) !== await testCodeOf(sources.get(file)),
		isEdited: (test) => makersOf(test, tests).some((maker) => edited.includes(maker)),
		features: featuresOf(place, sources.get(place.root), edited)
	};
}
function testPartOf(file) {
	return parseRust(file.path, onlyItems(file, itemsOf(file.root).filter(isTestOnly)));
}
function testsIn(file) {
	const rules = rustSliceRules([], {
		chain: [],
		library: "",
		isTrait: () => false
	});
	return file ? rules.declarations(file).filter(({ test }) => test) : [];
}
function featuresOf(place, root, tests) {
	const wanted = ([...[...new Set([...tests.flatMap(({ node }) => [node, ...ancestorsOf(node)]), ...root ? [root.root] : []])].flatMap((node) => [itemsOf(node.parent).find((item) => item.node === node)?.attributes ?? "", ...node.children.filter(({ type }) => type === "inner_attribute_item").map(({ text }) => text)]), ...place.steps.map(({ attributes }) => attributes)].join(" ").match(/\[cfg\([^\]]*/g) ?? []).join(" ").replace(/not\([^)]*/g, "").match(/(?<=\bfeature\s*=\s*")[^"]+/g) ?? [];
	return [...new Set([...wanted, ...place.target["required-features"] ?? []])];
}
// src/ecosystems/rust/adapt/inline-tests.ts
const MAX_REMEMBERED_RULES = 20;
function includedPathOf(source, target) {
	return posix.join(posix.dirname(target.hostOf(source)), `firstfail_${source.replaceAll("/", "_")}`);
}
async function withInlineTests(tree, target, parts) {
	const hosted = parts.filter(({ path }) => tree.has(target.hostOf(path)));
	const withTests = tree.paths.filter((path) => {
		if (!path.endsWith(".rs") || !isWithin(path, posix.dirname(target.root)) || !holdsTestCode(tree.read(path))) return false;
		const place = placeOf$2(tree, target.crate, path);
		return place.root === target.root && !place.isTestOnly;
	});
	const paths = new Set([...withTests, ...hosted.map(({ path }) => target.hostOf(path))]);
	const hosts = await Promise.all([...paths].map((path) => parseRust(path, tree.read(path) ?? "")));
	const partsFor = (host) => hosted.filter(({ path }) => target.hostOf(path) === host.path);
	const replaced = hosted.map(({ path, root }) => [target.hostOf(path), itemsOf(root).flatMap(namesOf)]);
	const unneeded = unreachedDeclarations(hosts, rulesReplacing(JSON.stringify(replaced)), () => false);
	const files = {};
	for (const host of hosts) {
		const text = blankNodes(host, unneeded.get(host)?.flatMap(nodesOf) ?? []);
		let [before, after] = ["", ""];
		for (const part of partsFor(host)) {
			const items = itemsOf(part.root);
			const path = includedPathOf(part.path, target);
			const included = items.filter((item) => !comesFirst(item) && !isModuleFile(item));
			files[path] = onlyItems(part, included);
			before += items.filter(comesFirst).map(textOf$3).join("");
			const modules = items.filter((item) => isModuleFile(item) && !comesFirst(item));
			after += modules.map(textOf$3).join("");
			after += `#[cfg(test)] include!(${JSON.stringify(posix.basename(path))});\n`;
		}
		const [first] = before ? itemsOf((await parseRust(host.path, text)).root) : [];
		const top = first ? Math.min(first.node.start, ...first.attached.map(({ start }) => start)) : text.length;
		files[host.path] = `${text.slice(0, top)}${before}${text.slice(top)}\n${after}`;
	}
	return files;
}
const rulesReplacing = remembering(MAX_REMEMBERED_RULES, (json) => {
	const namesByHost = JSON.parse(json);
	const replacedIn = ({ path }) => namesByHost.flatMap(([host, names]) => host === path ? names : []);
	return { declarations: (host) => ownTestCode(host, replacedIn(host)) };
});
function ownTestCode({ root }, replaced) {
	return itemsOf(root).filter(isTestOnly).map((item) => {
		const names = namesOf(item);
		const mayStay = !(/^tests?$/.test(item.name) || TEST_ATTRIBUTE.test(item.attributes + item.node.text)) && !names.some((name) => replaced.includes(name));
		const isImplicit = mayStay && item.node.type === "extern_crate_declaration";
		return {
			node: item.node,
			attached: item.attached,
			names: mayStay ? names : [],
			isImplicit,
			isFileLocal: item.node.type !== "mod_item"
		};
	});
}
function comesFirst({ node, attributes }) {
	return (node.type === "macro_definition" || attributes.includes("macro_use")) && !TEST_ATTRIBUTE.test(node.text) || node.type === "extern_crate_declaration";
}
function textOf$3({ attributes, node }) {
	return `${attributes} ${node.text}\n`;
}
// src/ecosystems/rust/adapt/sliced-tests.ts
function testPathOf(source, suite, target) {
	return suite.inline.has(source) ? includedPathOf(source, target) : target.hostOf(source);
}
async function placeTests(suite, sources, choice, snapshot, target) {
	const texts = choice === "everything" ? new Map(sources.map(({ path, text }) => [path, text])) : slice(suite, sources, choice, snapshot, target);
	const names = new Map([[suite.crate.library, target.crate.library]]);
	const isCrateName = ({ field, parent }) => field === "path" || parent?.type === "extern_crate_declaration" || parent?.type === "token_tree" || parent?.type === "use_wildcard";
	const sliced = await Promise.all([...texts].map(async ([path, text]) => parseRust(path, renameIdentifiers(await parseRust(path, text), names, isCrateName))));
	const whole = sliced.filter(({ path }) => !suite.inline.has(path));
	const parts = sliced.filter(({ path }) => suite.inline.has(path));
	return {
		files: {
			...target.kind === "test" ? {} : await withInlineTests(snapshot.tree, target, parts),
			...Object.fromEntries(whole.map(({ path, text }) => [target.hostOf(path), text]))
		},
		testCode: sliced.map(({ text }) => text).join("\n")
	};
}
function slice(suite, sources, choice, { tree }, target) {
	const code = tree.paths.filter((path) => path.endsWith(".rs") && isWithin(path, target.crate.folder));
	const traits = new Set(code.flatMap((path) => tree.read(path)?.match(/(?<=\btrait )\w+/g) ?? []));
	const rules = rustSliceRules(sources, {
		chain: modulePathOf(suite.place),
		library: suite.crate.library,
		isTrait: (name) => traits.has(name)
	});
	const own = sources.filter(({ path }) => path === suite.file).flatMap(rules.declarations);
	const tests = choice === "file" ? own.filter(({ test }) => test) : choice.flatMap((test) => makersOf(test, own));
	const selected = new Set(tests.map(({ node }) => node));
	return sliceFiles(sources, rules, ({ node }) => selected.has(node));
}
// src/ecosystems/rust/manifest/old-manifest.ts
function oldManifest(request) {
	const { crate, code, test, addedFeatures, keepsAll, prunes } = request;
	const { bench: _bench, example: _example, ...manifest } = structuredClone(crate.manifest);
	manifest.package = {
		...manifest.package,
		autotests: false,
		autobenches: false,
		autoexamples: false
	};
	manifest.test = test ? [test] : [];
	for (const feature of addedFeatures) manifest.features = {
		...manifest.features,
		[feature]: []
	};
	const features = Object.values(manifest.features ?? {}).flat().map((feature) => feature.replace(/^dep:|\??\/.*/g, ""));
	const isUsed = ([name, spec]) => keepsAll && !prunes || names(code, name) || features.includes(name) || name === crate.name || typeof spec === "object" && spec.optional === true;
	const kinds = prunes ? [
		"dev-dependencies",
		"dependencies",
		"build-dependencies"
	] : ["dev-dependencies"];
	const dropped = [];
	for (const tables of dependencyTables(manifest)) for (const kind of kinds) {
		const entries = Object.entries(tables[kind] ?? {});
		if (entries.length > 0) tables[kind] = Object.fromEntries(entries.filter(isUsed));
		dropped.push(...entries.filter((entry) => !isUsed(entry)).map(([name]) => name));
	}
	const borrowed = borrowedDependencies(request);
	if (Object.keys(borrowed).length > 0) manifest["dev-dependencies"] = {
		...manifest["dev-dependencies"],
		...borrowed
	};
	const workspace = crate.workspace.folder === crate.folder ? manifest : structuredClone(crate.workspace.manifest);
	const members = [posix.relative(crate.workspace.folder, crate.folder) || "."];
	const leavesWorkspace = prunes && workspace.workspace !== void 0;
	if (leavesWorkspace) workspace.workspace = {
		...workspace.workspace,
		members,
		"default-members": members
	};
	return {
		edits: {
			...leavesWorkspace ? { [manifestPath(crate.workspace.folder)]: stringify$2(workspace) } : {},
			[manifestPath(crate.folder)]: stringify$2(manifest)
		},
		alterations: [
			...dropped.length > 0 ? [`Left out unused dependencies: ${listSome(dropped)}.`] : [],
			...Object.keys(borrowed).length > 0 ? [`Added the fix's ${listSome(Object.keys(borrowed))} for the tests.`] : [],
			...addedFeatures.length > 0 ? [`Declared features that the tests need: ${listSome(addedFeatures)}.`] : [],
			...leavesWorkspace ? ["Left out the workspace members that the crate does not need."] : []
		],
		hasDependencies: workspace.workspace !== void 0 || Object.keys(allDependencies(manifest)).length > 0
	};
}
function names(code, dependency) {
	const name = `(?:${[
		dependency,
		dependency.replaceAll("-", ""),
		dependency.replace(/^rust[-_]|[-_]rs$/g, "")
	].map(nameInCode).join("|")})`;
	return new RegExp(`\\b${name}(?:::|!)|\\b(?:use|crate) ${name}\\b`).test(code);
}
function allDependencies(manifest) {
	const tables = dependencyTables(manifest).flatMap((own) => [
		own["build-dependencies"],
		own["dev-dependencies"],
		own.dependencies
	]);
	return Object.assign({}, ...tables);
}
function borrowedDependencies({ tree, crate, fix, atFix, testCode }) {
	const present = allDependencies(crate.manifest);
	const entries = Object.entries(allDependencies(atFix.manifest)).filter(([name]) => !(name in present) && names(testCode, name)).flatMap(([name, own]) => {
		const { workspace, optional: _optional, ...rest } = asTable(own);
		const spec = {
			...workspace ? asTable(atFix.workspace.manifest.workspace?.dependencies?.[name] ?? {}) : {},
			...rest
		};
		if (spec.path === void 0 && !cratesIn(fix).some((member) => member.name === name)) return [[name, spec]];
		const here = cratesIn(tree).find((member) => member.name === name);
		return here ? [[name, { path: posix.relative(crate.folder, here.folder) || "." }]] : [];
	});
	return Object.fromEntries(entries);
}
function asTable(dependency) {
	return typeof dependency === "string" ? { version: dependency } : dependency;
}
// src/ecosystems/rust/report.ts
const STATUSES$2 = {
	ok: "passed",
	failed: "failed",
	ignored: "skipped"
};
const PANIC = /^thread '.*' (?:\(\d+\) )?panicked at (?:(\S+):(\d+):\d+:\n)?/gm;
const ABORT = /^(?:fatal runtime error: [^,\n]*|memory allocation of \d+ bytes failed)/m;
const RUNTIME_WORDED = /^(?:attempt to |index out of bounds|called `\w+::\w+\(\)` on|(?:byte|range \w+|slice) index|capacity overflow|already (?:mutably )?borrowed)/;
function readRustReport(output, modulePath, pathOf) {
	const prefix = modulePath.map((name) => `${name}::`).join("");
	return { results: output.split(/(?=\{ "type": "suite", "event": "started")/).flatMap((part) => resultsIn(part, prefix, pathOf)) };
}
function resultsIn(output, prefix, pathOf) {
	const events = jsonLines(output, /\{ "type": "test"/).filter(({ event }) => event !== "timeout");
	const abort = ABORT.exec(output)?.[0];
	return events.flatMap((event) => {
		if (!event.name?.startsWith(prefix)) return [];
		const path = event.name.slice(prefix.length).split("::");
		if (abort && event === events.at(-1) && event.event === "started") return [{
			path,
			status: "failed",
			failures: [{
				kind: "runtime",
				message: abort,
				stack: "",
				frames: []
			}]
		}];
		const status = STATUSES$2[event.event];
		return status ? [{
			path,
			status,
			failures: status === "failed" ? [failureOf(event, pathOf)] : []
		}] : [];
	});
}
function failureOf({ stdout: coloured = "", message }, pathOf) {
	const stdout = withoutColour(coloured);
	const said = /^(?:Error: |error: expect test failed|note: test did not panic)[\s\S]*/m.exec(stdout)?.[0] ?? message ?? "The test failed.";
	const text = said.split(/\n+Stack backtrace:/)[0]?.replace(/ at \S+:\d+:\d+/, "");
	return panicIn(stdout, pathOf) ?? {
		kind: "assertion",
		message: text?.trim() ?? said,
		stack: "",
		frames: []
	};
}
function panicIn(stdout, pathOf) {
	const panic = [...stdout.matchAll(PANIC)].at(-1);
	if (!panic) return void 0;
	const [said = "", trace = ""] = stdout.slice(panic.index + panic[0].length).split(/^(?:stack backtrace:|note: run with `RUST_BACKTRACE)/m);
	const frames = [panic, ...trace.matchAll(/^\s+at (.+):(\d+):\d+$/gm)].flatMap(([, printed, line]) => {
		const path = printed === void 0 ? void 0 : pathOf(printed);
		return path === void 0 ? [] : [{
			path,
			line: Number(line)
		}];
	});
	const kind = said.startsWith("assertion ") ? "assertion" : RUNTIME_WORDED.test(said) ? "runtime" : "thrown";
	const differences = said.includes("snapshot assertion") ? stdout.match(/(?<=^[ \d]+\u2502)[-+].*/gm) ?? [] : [];
	return {
		kind,
		message: [said.trim(), ...differences].join("\n"),
		stack: "",
		frames
	};
}
// src/ecosystems/rust/custom-report.ts
const STARTED = /^test +(?:\[[^\]\n]*\] +)?(\S.*?) +\.\.\. /gm;
const SECTION = /^---- (.+?)(?: stdout)? ----\n([\s\S]*?)(?=^---- .+ ----$|^failures:$|^test result: )/gm;
function readCustomReport(coloured, pathOf) {
	const output = withoutColour(coloured);
	if (!/^test result: /m.test(output)) return void 0;
	const [progress = ""] = output.split(/^(?:failures:$|test result: )/m, 1);
	const sections = new Map([...output.matchAll(SECTION)].map(([, name, text = ""]) => [name, text.trim()]));
	const starts = [...progress.matchAll(STARTED)];
	return { results: starts.flatMap(({ 0: line, 1: name = "", index }, place) => {
		const path = name.split("::");
		const said = progress.slice(index + line.length, starts[place + 1]?.index).trim();
		const status = /^(ok|FAILED|ignored)(?:,.*)?(?:\n|$)/.exec(said)?.[1] ?? /(?:ok|FAILED)$/.exec(said)?.[0];
		const section = sections.get(name);
		if (section === void 0 && status !== "FAILED") return status ? [{
			path,
			status: status === "ok" ? "passed" : "skipped",
			failures: []
		}] : [];
		const message = section || "The test failed.";
		return [{
			path,
			status: "failed",
			failures: [panicIn(message, pathOf) ?? {
				kind: "assertion",
				message,
				stack: "",
				frames: []
			}]
		}];
	}) };
}
// src/ecosystems/rust/runners.ts
const BACKTRACE = ["RUST_BACKTRACE=1", "RUST_LIB_BACKTRACE=0"];
const LIBTEST_ENV = [
	"env",
	"RUSTC_BOOTSTRAP=1",
	...BACKTRACE
];
const LIBTEST_FLAGS = [
	"-Zunstable-options",
	"--format=json",
	"--test-threads=1"
];
const EACH_ALONE = `set -f; "$1" --list --format=terse $FILTER | sed -n 's/: test$//p' |
while read -r name; do "$@" --exact "$name" </dev/null; done`;
function runnerOf(suite, choices) {
	const { modulePath, args, isolates, pathOf } = choices;
	const custom = [
		"env",
		...BACKTRACE,
		PROGRAM,
		...args
	];
	if (suite.kind === "exit-code") return {
		run: () => custom,
		read: (output, { selectors }, exitCode) => readExitCode(exitCode, panicIn(output, pathOf), selectors?.[0])
	};
	if (suite.kind === "libtest-like") {
		const whole = suite.place.target.name;
		return {
			run: ({ selectors = [] }) => {
				const [name = whole, ...others] = selectors.map(testOf);
				return name === whole || others.length > 0 ? custom : [
					...custom,
					"--exact",
					name
				];
			},
			read: (output, { selectors }, exitCode) => readCustomReport(output, pathOf) ?? (selectors?.some((selector) => testOf(selector) !== whole) ? { results: [] } : readExitCode(exitCode, panicIn(output, pathOf), [whole]))
		};
	}
	const prefix = modulePath.map((name) => `${name}::`).join("");
	const program = [
		PROGRAM,
		...LIBTEST_FLAGS,
		...args.filter((arg) => !arg.startsWith("--test-threads"))
	];
	return {
		run: ({ selectors }) => {
			const filter = selectors ? ["--exact", ...selectors.map((selector) => prefix + testOf(selector))] : [prefix];
			return isolates ? [
				...LIBTEST_ENV,
				`FILTER=${filter.join(" ")}`,
				"sh",
				"-c",
				EACH_ALONE,
				"sh",
				...program
			] : [
				...LIBTEST_ENV,
				...program,
				...filter
			];
		},
		read: (output) => readRustReport(output, modulePath, pathOf)
	};
}
function testOf(selector) {
	return selector.join("::");
}
// src/ecosystems/rust/recipes.ts
const SHIM = shimPath("rust", "cargo-build.cjs");
const CARGO_SETTINGS = /(?:^|\/)(?:Cargo\.toml|\.cargo\/config(?:\.toml)?)$/;
const CARGO_ENV = {
	CARGO_BUILD_RUSTFLAGS: "--cap-lints=allow",
	CARGO_PROFILE_DEV_DEBUG: "1",
	CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS: "fallback",
	RUSTUP_AUTO_INSTALL: "0"
};
const CARGO_CONFIG = { "../.cargo/config.toml": "[profile.dev.package.\"*\"]\ndebug = false\n" };
function toolchainFiles(folder) {
	return foldersUpFrom(folder).flatMap((above) => ["rust-toolchain", "rust-toolchain.toml"].map((name) => posix.join(above, name)));
}
async function rustRecipes(suite, version, snapshot, target, settings) {
	const { project } = suite;
	const { tree, root } = snapshot;
	const { crate } = target;
	const { way } = settings;
	const hasOwnHarness = suite.place.target.harness === false;
	const slices = settings.slices && !hasOwnHarness;
	const picksTests = slices && snapshot.tests.length > 0 && !snapshot.needsNeighbours;
	const tests = snapshot.tests.map(({ selector }) => testOf(selector));
	const place = (choice) => placeTests(suite, version.sources, choice, snapshot, target);
	const { files, testCode } = await place(picksTests ? tests : slices ? "file" : "everything");
	const groups = picksTests ? groupsOf(tests, suite.isEdited) : [];
	const apart = await Promise.all(groups.map(async (group) => ({
		tests: group,
		files: (await place(group)).files
	})));
	const isCompiled = (path) => path.endsWith(".rs") && isWithin(path, crate.folder) && !/^(?:tests|benches|examples)\//.test(posix.relative(crate.folder, path));
	const compiled = tree.paths.filter(isCompiled).map((path) => files[path] ?? tree.read(path));
	const code = withoutCommentLines([testCode, ...compiled].join("\n"));
	const test = {
		name: target.targetName,
		path: posix.relative(crate.folder, target.root),
		...hasOwnHarness ? { harness: false } : {},
		...crate.edition === suite.crate.edition ? {} : { edition: suite.crate.edition }
	};
	const flags = cargoFlagsOf([
		...suite.features.map((feature) => `--features=${feature}`),
		...way.args,
		...configuredArgs(project, CARGO_RUNNERS)
	]);
	const features = featuresFor(crate, suite.crate, flags, testCode);
	const { cwd = crate.folder } = project.runner;
	const cargoArguments = [
		`--manifest-path=${posix.join(root, manifestPath(crate.folder))}`,
		...target.kind === "lib" ? ["--lib"] : [`--${target.kind}`, target.targetName],
		...features.enabled.map((feature) => `--features=${feature}`),
		...flags.build
	];
	const workspace = posix.join(root, crate.workspace.folder);
	const steps = programSteps({
		root,
		cwd: crate.folder,
		buildFolder: isWithin(crate.folder, cwd) ? cwd : crate.folder,
		env: {
			...CARGO_ENV,
			...way.env,
			CARGO_INCREMENTAL: snapshot.isFresh ? "0" : "1"
		},
		compile: [
			process.execPath,
			SHIM,
			PROGRAM,
			posix.join(snapshot.kept, "target"),
			workspace,
			...cargoArguments
		],
		testFiles: version.sources.map(({ path }) => testPathOf(path, suite, target)),
		apart,
		testOf,
		...runnerOf(suite, {
			modulePath: target.modulePath,
			args: flags.run,
			isolates: project.runner.name === "nextest" || "NEXTEST" in way.env,
			pathOf: pathsAtFix(suite, version, snapshot, target)
		})
	}, project.overrides);
	const recipeOf = async (prunes) => {
		const manifest = oldManifest({
			tree,
			crate,
			fix: project.fix,
			atFix: suite.crate,
			code,
			testCode,
			test: target.kind === "test" ? test : void 0,
			addedFeatures: features.added,
			keepsAll: !settings.slices,
			prunes
		});
		const edits = {
			...toolchainEdits(suite, target, settings),
			...manifest.edits
		};
		return recipeWith({
			variant: prunes ? `${version.id}, pruned` : version.id,
			identity: JSON.stringify([version.id, manifest.edits]),
			helpsWith: prunes && version.helpsWith.length === 0 ? ["install", "source-build"] : version.helpsWith,
			alterations: [
				...picksTests ? [`Kept only ${listSome(tests)} of the file's tests, with the helpers in use.`] : [],
				...suite.inline.has(suite.file) ? [`Grafted only the test code of ${suite.file} into the commit's own ${target.hostOf(suite.file)}.`] : [],
				...suite.kind === "doctests" ? [`Took only the doctests of ${suite.file}, and ran them as tests.`] : [],
				...version.alterations,
				...manifest.alterations
			],
			edits: {
				...files,
				...edits
			},
			install: await installOf(suite, snapshot, target, manifest.hasDependencies, edits),
			links: crate.folder === suite.crate.folder || target.kind !== "test" ? [] : [{
				path: posix.join(crate.folder, "tests"),
				target: posix.join(suite.crate.folder, "tests")
			}],
			...steps,
			outerFiles: {
				...steps.outerFiles,
				...CARGO_CONFIG
			}
		});
	};
	return Promise.all([recipeOf(false), recipeOf(true)]);
}
function toolchainEdits({ project, crate }, target, { isPinned }) {
	const pin = isPinned ? toolchainFiles(crate.folder).find((path) => project.fix.has(path)) : void 0;
	const edits = Object.fromEntries(toolchainFiles(target.crate.folder).map((path) => [path, null]));
	return pin ? {
		...edits,
		[posix.basename(pin)]: project.fix.read(pin) ?? null
	} : edits;
}
async function installOf({ project }, snapshot, { crate }, hasDependencies, edits) {
	if (project.overrides.install) return configuredInstall(project.overrides.install);
	const { tree } = snapshot;
	const lockfile = posix.join(crate.workspace.folder, "Cargo.lock");
	if (!hasDependencies || tree.has(lockfile)) return void 0;
	const resolvedAsOf = await snapshot.dateOf([crate.folder, crate.workspace.folder].map(manifestPath));
	const time = new Date(resolvedAsOf).toISOString().replace(/\.\d+/, "");
	const resolve = {
		program: "cargo",
		args: ["generate-lockfile"],
		cwd: crate.folder,
		env: CARGO_ENV
	};
	const dated = {
		...resolve,
		args: [
			...resolve.args,
			"-Zunstable-options",
			`--publish-time=${time}`
		],
		env: {
			...CARGO_ENV,
			RUSTC_BOOTSTRAP: "1"
		}
	};
	const settings = tree.paths.filter((path) => CARGO_SETTINGS.test(path));
	return {
		key: JSON.stringify([
			"cargo",
			time,
			edits,
			settings.map((path) => [path, tree.read(path)])
		]),
		files: {},
		attempts: [dated, resolve],
		outputs: [lockfile],
		resolvedAsOf
	};
}
function pathsAtFix(suite, version, { root, tree }, target) {
	const sources = new Map(version.sources.map(({ path }) => [testPathOf(path, suite, target), path]));
	return (printed) => {
		const base = printed.startsWith("./") ? target.crate.folder : target.crate.workspace.folder;
		const path = posix.relative(root, posix.resolve(root, base, printed));
		return sources.get(path) ?? (tree.has(path) ? `./${path}` : void 0);
	};
}
// src/ecosystems/rust/suites.ts
const rustEcosystem = {
	runners: CARGO_RUNNERS,
	usedInProduction: rustUsedInProduction,
	isTestFile: (path, { fix, isTestSideByName }) => path.endsWith(".rs") && isTestSideByName(path) && (holdsTestCode(fix.read(path)) || /^\w+!\s*[({]/m.test(fix.read(path)?.replace(/^macro_rules!/gm, "") ?? "") || hasOwnHarness(path, fix)),
	hasInlineTests: (path, { fix, isTestSideByName }) => path.endsWith(".rs") && !isTestSideByName(path) && (holdsTestCode(fix.read(path)) || holdsDoctests(fix.read(path))),
	async suites(files, project) {
		const crates = files.map((file) => ({
			file,
			crate: crateAround(project.fix, file)
		}));
		const targets = (await Promise.all(crates.map(({ file, crate }) => crate && testsOf(project, crate, file)))).filter((target) => target !== void 0);
		const hasOnlyOldTests = ({ file, hasChangedTests }) => project.changed.includes(file) && !hasChangedTests;
		const wanted = targets.every(hasOnlyOldTests) ? targets : targets.filter((target) => !hasOnlyOldTests(target));
		const strays = crates.filter(({ crate }) => !crate).map(({ file }) => ({
			files: [file],
			imported: [],
			harnesses: []
		}));
		return [...wanted.map(suiteOf), ...strays];
	}
};
function hasOwnHarness(path, fix) {
	const folder = nearestFolderWith(fix, posix.dirname(path), "Cargo.toml");
	const crate = folder && /^harness\s*=/m.test(fix.read(manifestPath(folder)) ?? "") && crateAt(fix, folder);
	return crate ? placeOf$2(fix, crate, path).target.harness === false : false;
}
async function testsOf(project, crate, file) {
	const doctests = await readDoctests(project, crate, file);
	if (!project.isTestSide(file) && !holdsTestCode(project.fix.read(file))) return doctests;
	const tests = await readTestTarget(project, crate, file);
	return project.changed.includes(file) && doctests?.hasChangedTests && !tests.hasChangedTests ? doctests : tests;
}
function suiteOf(suite) {
	const { project, crate, file, versions } = suite;
	const hasPin = toolchainFiles(crate.folder).some((path) => project.fix.has(path));
	const own = cargoOwnWays(suite).flatMap((way) => (hasPin ? [true, false] : [true]).map((isPinned) => ({
		slices: true,
		isPinned,
		way
	})));
	const settings = [
		{
			slices: true,
			isPinned: true,
			way: LEAN
		},
		...hasPin ? [{
			slices: true,
			isPinned: false,
			way: LEAN
		}] : [],
		{
			slices: false,
			isPinned: true,
			way: LEAN
		},
		...own.slice(0, 3)
	];
	const sources = project.fix.paths.filter((path) => path.endsWith(".rs") && isWithin(path, posix.join(crate.folder, "src")));
	const snapshots = project.fix.paths.filter((path) => path.endsWith(".snap") && posix.dirname(path) === posix.join(posix.dirname(file), "snapshots"));
	return {
		files: [file],
		imported: [
			...versions[0]?.sources.map(({ path }) => path) ?? [],
			...sources,
			...snapshots
		],
		harnesses: settings.map((own) => harnessOf(suite, own)),
		conditions: [versions.map((version) => version.sources.map(({ text }) => text.trimEnd())), suite.features],
		detected: [{
			what: "Runner",
			value: "cargo test",
			source: manifestPath(crate.folder)
		}],
		versionCommands: [["rustc", "--version"]]
	};
}
function harnessOf(atFix, settings) {
	return {
		exitCodeOnly: atFix.kind === "exit-code",
		buildsIncrementally: true,
		warmCaches: {
			timedFiles: /./,
			renewedFiles: /\/build\.rs$/
		},
		...settings.way.sentence ? { ownWay: settings.way.sentence } : {},
		async recipes(snapshot, firstVariant) {
			const suite = await targetIn(snapshot, atFix);
			const target = await buildTargetOf(suite, snapshot);
			if (target === void 0) return [withoutCrate(suite, firstVariant)];
			const recipes = await Promise.all(suite.versions.map((version) => rustRecipes(suite, version, snapshot, target, settings)));
			return withFirst(recipes.flat(), firstVariant);
		}
	};
}
function withoutCrate({ crate }, variant = AS_WRITTEN) {
	const error = {
		kind: "missing-api",
		message: `The crate ${crate.library} is not in this commit.`,
		stack: ""
	};
	return recipeWith({
		variant,
		run: () => ({
			command: {
				program: "false",
				args: [],
				cwd: "."
			},
			read: () => ({
				results: [],
				error
			})
		})
	});
}
// src/ecosystems/rust/rust.ts
const rust = {
	sourceFiles: { Rust: /\.rs$/ },
	paths: {
		manifest: /(?:^|\/)Cargo\.toml$/,
		testName: /\w__.+\.snap$/,
		settingsScript: /(?:^|\/)build\.rs$/i
	},
	syntax: RUST_SYNTAX,
	tests: RUST_TESTS,
	ecosystem: rustEcosystem,
	variables: [
		/^(?:CARGO_HOME|RUSTUP_(?:HOME|TOOLCHAIN|DIST_SERVER)|RUSTFLAGS|RUST_MIN_STACK)$/,
		/^CARGO_(?:HTTP_\w+|NET_\w+|BUILD_JOBS|TARGET_\w+_LINKER)$/,
		/^CARGO_REGISTR(?:Y|IES)_\w*(?:INDEX|PROTOCOL|DEFAULT|CREDENTIAL_PROVIDERS?)$/,
		/^(?:CC|CXX|PKG_CONFIG_PATH|OPENSSL_(?:LIB_|INCLUDE_)?DIR|LIBCLANG_PATH|PROTOC)$/
	],
	programs: ["cc"],
	setup({ find }) {
		const run = find("rust-toolchain.toml", "rust-toolchain") ? "rustup toolchain install" : "rustup default stable";
		return find("Cargo.toml") ? {
			name: "Rust",
			steps: [{ run }]
		} : void 0;
	},
	async placeScript({ text }, commit) {
		const manifests = commit.paths.filter((path) => posix.basename(path) === "Cargo.toml");
		let home = ".";
		for (const path of manifests.sort((a, b) => b.length - a.length)) {
			const name = /^name\s*=\s*"([^"]+)"/m.exec(await commit.read(path) ?? "")?.[1];
			if (name && mentions$1(text, name.replaceAll("-", "_"))) home = posix.dirname(path);
		}
		return {
			path: posix.join(home, "tests/firstfail_script.rs"),
			text
		};
	},
	mutation: {
		isImplicitResult: (node) => node.parent?.field === "body" && node.parent.parent?.type === "function_item" && partsOf$1(node.parent).at(-1) === node && !/_(?:statement|declaration|item)$|^return_/.test(node.type),
		otherResults(_node, type, usual) {
			if (type === "char") return [];
			if (usual && !/^str/i.test(type)) return usual;
			return [type.startsWith("Result") ? "Ok(Default::default())" : "Default::default()"];
		},
		deleted: ({ text }) => text.endsWith(";") ? void 0 : [],
		buildErrors: {
			"control-flow": /isn't initiali[sz]ed/i,
			"unknown-name": /failed to resolve/i,
			type: /cannot (?:apply|borrow|move|add|subtract|multiply|divide)|trait bound|moved value/i
		}
	}
};
// src/ecosystems/table.ts
const LANGUAGES = [
	javascript,
	python,
	java,
	go,
	rust,
	c
];
function languageOf(path) {
	return LANGUAGES.find(({ syntax }) => grammarOf(path, syntax));
}
function languageNameOf(path) {
	return LANGUAGES.flatMap(({ sourceFiles }) => Object.entries(sourceFiles)).find(([, files]) => files.test(path))?.[0] ?? path.slice(path.lastIndexOf(".") + 1);
}
function hasGrammar(path) {
	return languageOf(path) !== void 0;
}
function parseSource(path, text) {
	return parseAs(languageOf(path)?.syntax, path, text);
}
const ECOSYSTEMS = LANGUAGES.map(({ ecosystem }) => ecosystem);
const detectedEcosystem = {
	isTestFile: (path, project) => ECOSYSTEMS.some((ecosystem) => ecosystem.isTestFile(path, project)),
	hasInlineTests: (path, project) => ECOSYSTEMS.some((ecosystem) => ecosystem.hasInlineTests?.(path, project)),
	usedInProduction: async (fix, byName) => (await Promise.all(ECOSYSTEMS.map((ecosystem) => ecosystem.usedInProduction?.(fix, byName) ?? []))).flat(),
	suites: (files, project) => suitesAmong(ECOSYSTEMS, files, project)
};
async function suitesAmong(ecosystems, files, project) {
	const suites = [...groupBy(files, (path) => ecosystems.find((one) => one.isTestFile(path, project) || one.hasInlineTests?.(path, project)))].map(async ([owner, owned]) => {
		if (!owner) return [{
			files: owned,
			imported: [],
			harnesses: []
		}];
		const own = await owner.suites(owned, project);
		const others = ecosystems.filter((one) => one !== owner);
		return Promise.all(own.map((suite) => suite.harnesses.length > 0 ? suite : suitesAmong(others, suite.files, project)));
	});
	return (await Promise.all(suites)).flat(2);
}
// src/syntax/tokens.ts
const INDENT = "\u21E5";
const DEDENT = "\u21E4";
const ATOM = /string(?:_literal)?$|^(?:character_literal|regex|jsx_text)$/;
const TABLE = /^(?:object|dictionary|literal_value|match_block|field_declaration_list|enum_variant_list)$|_body$/;
function tokensOf(file, node, end = node.end) {
	const tokens = [];
	let done = node.start;
	let opensPhrase = true;
	const pending = [node];
	for (let next = pending.pop(); next !== void 0; next = pending.pop()) {
		if ("closes" in next) {
			tokens.push({
				text: DEDENT,
				lead: "",
				node: next.closes,
				opensPhrase: true
			});
			opensPhrase = true;
			continue;
		}
		if (next.start >= end || isComment(next) || isDocstring(next)) continue;
		opensPhrase ||= startsPhrase(next);
		if (next.syntax.indents && next.type === "block") {
			tokens.push({
				text: INDENT,
				lead: "",
				node: next,
				opensPhrase: false
			});
			pending.push({ closes: next });
		}
		if (next.children.length > 0 && !ATOM.test(next.type)) for (const child of next.children.toReversed()) pending.push(child);
		else if (next.text.trim() !== "") {
			tokens.push({
				text: next.text,
				lead: file.text.slice(done, next.start),
				node: next,
				opensPhrase
			});
			done = next.end;
			opensPhrase = false;
		}
	}
	return tokens;
}
function textOf$2(tokens, indent) {
	let text = "";
	let [blocks, brackets] = [0, 0];
	let mustBreak = false;
	for (const token of tokens) {
		if (token.text === INDENT || token.text === DEDENT) {
			blocks += token.text === INDENT ? 1 : -1;
			mustBreak = true;
			continue;
		}
		const endsLine = mustBreak || token.opensPhrase || /(?<!\\\r?)\n/.test(token.lead);
		const lead = token.node.syntax.indents && brackets === 0 && endsLine ? `\n${indent}${"    ".repeat(Math.max(0, blocks))}` : token.lead;
		const wouldJoin = lead === "" && /[\w$]$/.test(text.slice(-1)) && /^[\w$]/.test(token.text);
		text += (text === "" ? "" : wouldJoin ? " " : lead) + token.text;
		if (/^[([{]$/.test(token.text)) brackets++;
		else if (/^[)\]}]$/.test(token.text)) brackets--;
		mustBreak = false;
	}
	return text;
}
function isTelling({ text }) {
	return !/^[()[\]{};,.:=\u21E5\u21E4]$/.test(text);
}
function opensBlock({ text }) {
	return text === "{" || text === INDENT;
}
function closesBlock({ text }) {
	return text === "}" || text === DEDENT;
}
function isDocstring(node) {
	const isString = node.type === "expression_statement" && node.children[0]?.type === "string";
	return node.syntax.indents === true && isString && node.children.length === 1 && partsOf$1(node.parent).length > 1;
}
function startsPhrase(node) {
	const { parent } = node;
	if (isKind(parent, "statementList") || isKind(parent, "list") || TABLE.test(parent?.type ?? "")) return node.isNamed || node.type === "}";
	return false;
}
// src/syntax/units.ts
const MIN_FUNCTIONS_OF_WRAPPER = 3;
const MAX_WRAPPING = 4;
const known = new WeakMap();
function unitsOf(file) {
	return getOrCompute(known, file, () => {
		const tests = new Set(file.root.syntax.inlineTests?.(file));
		const unitsIn = (body, owner) => membersOf(body).filter((node) => !tests.has(node)).flatMap((node) => {
			const inner = bodyOfContainer(node);
			const unit = unitOf(file, node, owner, inner);
			return [unit, ...inner ? unitsIn(inner, unit) : []];
		});
		return unitsIn(file.root, void 0).filter(({ tokens }) => tokens.length > 0);
	});
}
function namesDeclaredBy({ name, kind, node }) {
	if (name !== "") return [name];
	if (kind !== "other" || !/^(?:if|try)_statement$/.test(node.type)) return [];
	const declared = (part) => isKind(part, "function") || isKind(part, "container") || isKind(part, "binding") ? [nameOf(part)] : part.children.flatMap(declared);
	return declared(node).filter(Boolean);
}
function parameterNamesOf({ parameters }) {
	return (parameters && isIdentifier(parameters) ? [parameters] : partsOf$1(parameters)).flatMap((node) => {
		const named = node.children.filter(({ field }) => /^(?:name|pattern|declarator)$/.test(field ?? ""));
		return (named.length > 0 ? named : [node]).flatMap((one) => descendantsOf(one).find(isIdentifier)?.text ?? []);
	});
}
function localsOf(node) {
	const isDeclared = (part) => /^(?:parameters?|receiver)$/.test(part.field ?? "") || /^(?:name|left|pattern|declarator)$/.test(part.field ?? "") && (isKind(part.parent, "binding") || isKind(part.parent, "loop") || /_clause$|^catch/.test(part.parent?.type ?? ""));
	const namesIn = (part) => {
		if (/^(?:type|value|right|attribute|object)$/.test(part.field ?? "")) return [];
		return part.type === "identifier" ? [part.text] : part.children.flatMap(namesIn);
	};
	return new Set(descendantsOf(node).filter(isDeclared).flatMap(namesIn));
}
function isVariable({ type, field, parent }) {
	const isMemberName = field === "name" && (isKind(parent, "call") || parent?.type === "keyword_argument");
	return type === "identifier" && field !== "attribute" && field !== "field" && !isMemberName;
}
function membersOf(body) {
	return partsOf$1(body).flatMap((node) => isKind(node, "group") ? membersOf(node) : [node]).filter((node) => !isDocstring(node));
}
function unitOf(file, node, owner, body) {
	const own = body ? void 0 : functionIn(node);
	const isImport = isKind(node, "import") || !own && !body && /^\w+ [^=]+= require\(/.test(node.text);
	const tokens = tokensOf(file, node, body?.start);
	const receiver = fieldOf(own, "receiver");
	return {
		file,
		node,
		kind: body ? "container" : own ? "function" : isImport ? "import" : "other",
		name: isKind(node, "import") ? "" : nameOf(node),
		owner,
		ownerName: (receiver && descendantsOf(receiver, "type_identifier")[0]?.text) ?? owner?.name ?? "",
		parameters: fieldOf(own, "parameters") ?? fieldOf(own, "parameter"),
		tokens,
		start: node.start,
		end: body ? tokens.at(-1)?.node.end ?? node.start : node.end
	};
}
function wrappedBy(node) {
	const chain = [node];
	for (let last = node; chain.length <= MAX_WRAPPING;) {
		const inner = partsOf$1(last).at(-1);
		if (!inner || isKind(last, "function") || isKind(last, "container") || isKind(last, "call")) break;
		if (isKind(inner, "statementList")) break;
		chain.push(inner);
		last = inner;
	}
	return chain;
}
function functionIn(node) {
	return wrappedBy(node).find((one) => isKind(one, "function"));
}
function nameOf(node) {
	for (const part of wrappedBy(node)) {
		const [named] = [
			"name",
			"key",
			"left",
			"property",
			...part.type === "impl_item" ? ["type"] : []
		].flatMap((field) => fieldOf(part, field) ?? []);
		const names = named ? descendantsOf(named).filter(isIdentifier) : [];
		const name = named?.field === "type" ? names[0] : names.at(-1);
		if (name) return name.text;
	}
	return "";
}
function bodyOfContainer(node) {
	const container = wrappedBy(node).find((one) => isKind(one, "container"));
	if (container) return fieldOf(container, "body");
	if (functionIn(node) && nameOf(node) !== "") return void 0;
	const holdsFunctions = (body) => partsOf$1(body).filter((member) => functionIn(member) && nameOf(member)).length >= MIN_FUNCTIONS_OF_WRAPPER;
	return descendantsOf(node, "statement_block", "object").find(holdsFunctions);
}
// src/follow/align.ts
const MAX_EDITS$1 = 1500;
const ALIKE$1 = .5;
const MIN_RUN = 3;
function align(before, after, keyOf = ({ text }) => text) {
	const alignment = new Int32Array(before.length).fill(-1);
	const [beforeKeys, afterKeys] = [before.map(keyOf), after.map(keyOf)];
	const [old, now] = [phrasesOf(before, beforeKeys), phrasesOf(after, afterKeys)];
	const matchTokens = (a, b) => {
		const runs = commonRuns(beforeKeys.slice(a.start, a.end), afterKeys.slice(b.start, b.end));
		for (const { from, to, count } of runs) {
			const isAtEdge = from + to === 0 || a.start + from + count === a.end && b.start + to + count === b.end;
			if (count < MIN_RUN && !isAtEdge) continue;
			for (let step = 0; step < count; step++) alignment[a.start + from + step] = b.start + to + step;
		}
	};
	const [beforeOpeners, afterOpeners] = [openersOf(before), openersOf(after)];
	const isEqual = (a, b) => a.key === b.key;
	const passes = [
		(a, b) => a.words.size > 0 && isEqual(a, b),
		areAlike,
		(a, b) => isEqual(a, b) && alignment[beforeOpeners.get(a.start) ?? -1] === (afterOpeners.get(b.start) ?? NaN),
		isEqual
	];
	const matchPhrases = (as, bs, pass) => {
		const matches = passes[pass];
		if (!matches || as.length === 0 || bs.length === 0) return;
		let [nextOld, nextNow] = [0, 0];
		for (const { from, to, count } of [...commonRuns(as, bs, matches), {
			from: as.length,
			to: bs.length,
			count: 0
		}]) {
			matchPhrases(as.slice(nextOld, from), bs.slice(nextNow, to), pass + 1);
			for (let step = 0; step < count; step++) matchTokens(as[from + step], bs[to + step]);
			[nextOld, nextNow] = [from + count, to + count];
		}
	};
	matchPhrases(old, now, 0);
	return alignment;
}
function gapsOf(alignment, afterLength) {
	const gaps = [];
	let [before, after] = [0, 0];
	for (const [index, position] of [...alignment, afterLength].entries()) {
		if (position < 0) continue;
		if (index > before || position > after) gaps.push({
			before: {
				start: before,
				end: index
			},
			after: {
				start: after,
				end: position
			}
		});
		[before, after] = [index + 1, position + 1];
	}
	return gaps;
}
function within(items, { start, end }) {
	return items.slice(start, end);
}
function wholePhrases(tokens, { start, end }) {
	const whole = {
		start,
		end
	};
	while (whole.start > 0 && tokens[whole.start]?.opensPhrase === false) whole.start--;
	while (tokens[whole.end]?.opensPhrase === false) whole.end++;
	return whole;
}
function commonRuns(a, b, comparator = (x, y) => x === y) {
	const runs = [];
	let [from, to] = [0, 0];
	for (const { added, removed, count } of diffArrays(a, b, {
		comparator,
		maxEditLength: MAX_EDITS$1
	}) ?? []) {
		if (!added && !removed && count > 0) runs.push({
			from,
			to,
			count
		});
		if (!added) from += count;
		if (!removed) to += count;
	}
	return runs;
}
function phrasesOf(tokens, keys) {
	const starts = tokens.flatMap(({ opensPhrase }, index) => opensPhrase || index === 0 ? [index] : []);
	return starts.map((start, index) => {
		const end = starts[index + 1] ?? tokens.length;
		const own = keys.slice(start, end);
		return {
			start,
			end,
			key: own.join(" "),
			words: new Set(own.filter((text) => isTelling({ text })))
		};
	});
}
function openersOf(tokens) {
	const openers = new Map();
	const open = [];
	for (const [index, token] of tokens.entries()) if (opensBlock(token)) open.push(index);
	else if (closesBlock(token)) openers.set(index, open.pop() ?? -1);
	return openers;
}
function areAlike(a, b) {
	const shared = [...a.words].filter((word) => b.words.has(word)).length;
	return shared > 0 && shared >= ALIKE$1 * Math.min(a.words.size, b.words.size);
}
// src/follow/code.ts
const LARGEST_SOURCE$1 = 6e5;
function withTexts(code, texts) {
	return {
		...code,
		read: async (path) => texts[path] ?? code.read(path),
		filesHolding: async (word) => [...(await code.filesHolding(word)).filter((path) => !(path in texts)), ...Object.keys(texts).filter((path) => mentions$1(texts[path] ?? "", word))]
	};
}
async function sourceIn(code, path) {
	const text = hasGrammar(path) ? await code.read(path) : void 0;
	return text === void 0 || text.length > LARGEST_SOURCE$1 ? void 0 : parseSource(path, text);
}
async function unitsIn(code, paths) {
	const units = [];
	for (const path of new Set(paths)) {
		const file = path === void 0 ? void 0 : await sourceIn(code, path);
		if (file) units.push(...unitsOf(file));
	}
	return units;
}
// src/follow/similarity.ts
const LOCAL = "\u00B7";
const SHINGLE = 3;
const knownWords = new WeakMap();
const knownShingles = new WeakMap();
function shinglesOf(unit, stretch) {
	if (stretch) return shinglesIn(within(wordsOf$3(unit), stretch));
	return getOrCompute(knownShingles, unit, () => {
		const start = unit.tokens.findIndex(({ node }) => node.start >= (unit.parameters?.end ?? 0));
		return shinglesIn(wordsOf$3(unit).slice(Math.max(0, start)));
	});
}
function similarity(a, b) {
	const [ofA, ofB] = [shinglesOf(a), shinglesOf(b)];
	const total = ofA.size + ofB.size;
	return total === 0 ? 0 : 2 * shareIn(ofA, ofB) * ofA.size / total;
}
function shareIn(part, whole) {
	let shared = 0;
	for (const shingle of part) if (whole.has(shingle)) shared++;
	return part.size === 0 ? 0 : shared / part.size;
}
function isSameCode$1(a, b) {
	return a.tokens.length === b.tokens.length && a.tokens.every(({ text }, at) => text === b.tokens[at]?.text);
}
function wordsOf$3(unit) {
	return getOrCompute(knownWords, unit, () => {
		const locals = unit.kind === "function" ? localsOf(unit.node) : new Set();
		return unit.tokens.map(({ text, node }) => locals.has(text) && isVariable(node) ? LOCAL : text).map((text) => text.replace(/^'(.*)'$/s, "\"$1\""));
	});
}
function shinglesIn(words) {
	const shingles = new Set();
	for (let start = 0; start + SHINGLE <= words.length; start++) {
		const run = words.slice(start, start + SHINGLE);
		if (run.some((text) => text !== LOCAL && isTelling({ text }))) shingles.add(run.join(" "));
	}
	return shingles;
}
// src/follow/counterpart.ts
const ALIKE_UNDER_ONE_NAME = .3;
const ALIKE = .6;
const EXTRACTED$1 = .7;
const MIN_SHINGLES_TO_EXTRACT = 6;
const MAX_HOPS = 8;
const MAX_WORDS = 5;
const MAX_OTHER_FILES = 8;
async function counterpartIn(code, unit, hops = MAX_HOPS) {
	const { path } = unit.file;
	const own = await unitsIn(code, [path]);
	const near = own.length > 0 ? own : await unitsIn(code, [await code.movedTo(path)]);
	const found = likeliestOf(unit, near);
	if (unit.kind === "import" || found?.name === unit.name) return found;
	const nearer = hops > 0 && unit.name !== "" ? await code.nearerVersionOf(unit) : void 0;
	if (nearer) return counterpartIn(code, nearer, hops - 1);
	if (found && similarity(unit, found) >= ALIKE) return found;
	return likeliestOf(unit, [...near, ...await unitsIn(code, await likelyHomesOf(unit, code))], near);
}
async function likelyHomesOf(unit, code) {
	const locals = localsOf(unit.node);
	const names = unit.tokens.filter(({ node, text }) => isIdentifier(node) && !locals.has(text));
	const longest = [...new Set(names.map(({ text }) => text))].sort((a, b) => b.length - a.length);
	const weights = new Map();
	for (const word of new Set([unit.name, ...longest.slice(0, MAX_WORDS)].filter(Boolean))) {
		const paths = await code.filesHolding(word);
		for (const path of paths) weights.set(path, (weights.get(path) ?? 0) + 1 / paths.length);
	}
	return [...weights].sort(([, a], [, b]) => b - a).slice(0, MAX_OTHER_FILES).map(([path]) => path);
}
function kinshipOf(unit, other, isNear) {
	if (unit.kind === "container" !== (other.kind === "container")) return 0;
	if (unit.kind === "import" !== (other.kind === "import")) return 0;
	const isNamesake = unit.name !== "" && unit.name === other.name;
	const hasSameOwner = unit.ownerName === other.ownerName;
	if (isSameCode$1(unit, other) && (isNear || unit.name !== "")) return 4 + Number(hasSameOwner) + Number(isNear) / 2;
	const alike = similarity(unit, other);
	if (isNamesake && hasSameOwner && (isNear || unit.ownerName !== "")) {
		const hasSameParameters = parameterNamesOf(unit).join() === parameterNamesOf(other).join();
		return 2 + alike + Number(hasSameParameters) / 2;
	}
	if (isNamesake && alike >= ALIKE_UNDER_ONE_NAME) return 1 + alike;
	return alike >= ALIKE && unit.kind !== "container" ? alike : 0;
}
function namesThere(unit, counterpart) {
	const namesIn = ({ tokens }) => new Set(tokens.filter(({ node }) => isIdentifier(node)).map(({ text }) => text));
	const [here, there] = [namesIn(unit), namesIn(counterpart)];
	const isOfOne = (text) => here.has(text) !== there.has(text);
	const alignment = align(unit.tokens, counterpart.tokens, ({ text }) => isOfOne(text) ? "\u00B7" : text);
	const pairs = unit.tokens.flatMap(({ text }, index) => {
		const other = counterpart.tokens[alignment[index] ?? -1];
		return other && other.text !== text ? [[text, other.text]] : [];
	});
	const votes = [...groupBy(pairs, ([name]) => name)];
	return new Map(votes.map(([name, all]) => [name, commonest(all.map(([, other]) => other)) ?? name]));
}
function likeliestOf(unit, candidates, near = candidates) {
	const neighbours = unitsOf(unit.file).filter((one) => one !== unit);
	const isTaken = (other) => other.name !== unit.name && neighbours.some(({ name }) => name !== "" && name === other.name);
	const isNear = new Set(near);
	const best = (scoreOf) => candidates.map((other) => ({
		other,
		score: scoreOf(other)
	})).filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0]?.other;
	const own = shinglesOf(unit);
	const holdsIt = (other) => {
		const share = own.size >= MIN_SHINGLES_TO_EXTRACT ? shareIn(own, shinglesOf(other)) : 0;
		return share >= EXTRACTED$1 ? share : 0;
	};
	return best((other) => isTaken(other) ? 0 : kinshipOf(unit, other, isNear.has(other))) ?? best(holdsIt);
}
// src/follow/patch.ts
const EXTRACTED = .7;
const MAX_COMPARISONS = 4e5;
async function syntaxPatchOf(older, newer, paths) {
	const before = [];
	const after = [];
	const edits = [];
	const addedFiles = new Set();
	for (const path of paths) {
		const [old, now] = await Promise.all([older.read(path), newer.read(path)]);
		const [oldFile, file] = await Promise.all([sourceIn(older, path), sourceIn(newer, path)]);
		if (old === void 0) addedFiles.add(path);
		if (old !== void 0 && !oldFile || now !== void 0 && !file) {
			edits.push({
				kind: "text",
				path,
				before: old,
				after: now
			});
			continue;
		}
		before.push(...oldFile ? unitsOf(oldFile) : []);
		after.push(...file ? unitsOf(file) : []);
	}
	const formerOf = pairUnits(before, after);
	const kept = new Set(formerOf.values());
	edits.push(...after.flatMap((unit) => {
		const former = formerOf.get(unit);
		return former ? editsBetween(former, unit) : [{
			kind: "added",
			after: unit
		}];
	}), ...before.filter((unit) => !kept.has(unit)).map((unit) => ({
		kind: "removed",
		before: unit
	})));
	return {
		edits,
		before,
		after,
		formerOf,
		addedFiles,
		newer
	};
}
function editsBetween(before, after) {
	if (isSameCode$1(before, after)) return [];
	return gapsOf(align(before.tokens, after.tokens), after.tokens.length).map((gap) => ({
		kind: "changed",
		before,
		after,
		gap
	}));
}
function pairUnits(before, after) {
	const formerOf = new Map();
	const taken = new Set();
	const pairAmong = (keyOf) => {
		const groups = groupBy(before.filter((unit) => !taken.has(unit)), keyOf);
		const open = after.filter((unit) => !formerOf.has(unit));
		if (open.reduce((sum, unit) => sum + (groups.get(keyOf(unit))?.length ?? 0), 0) > MAX_COMPARISONS) return;
		const pairs = open.flatMap((unit) => (groups.get(keyOf(unit)) ?? []).map((old) => ({
			unit,
			old,
			score: kinshipOf(unit, old, unit.file.path === old.file.path)
		})).filter(({ score }) => score > 0));
		for (const { unit, old } of pairs.sort((a, b) => b.score - a.score)) {
			if (formerOf.has(unit) || taken.has(old)) continue;
			formerOf.set(unit, old);
			taken.add(old);
		}
	};
	pairAmong(({ file, ownerName, name }) => `${file.path} ${ownerName} ${name}`);
	pairAmong(({ name, kind, file }) => kind === "import" || name === "" ? file.path : name);
	pairAmong(({ kind, file }) => kind === "import" ? file.path : "");
	return formerOf;
}
function sourceOf(unit, { formerOf, edits }) {
	const wordsIn = (tokens) => tokens.filter((token) => isTelling(token) && !isVariable(token.node)).map(({ text }) => text);
	const own = new Set(wordsIn(unit.tokens));
	const [origin] = [...groupBy(edits.filter((edit) => edit.kind === "changed"), ({ before }) => before)].find(([before, all]) => {
		const callsIt = all.some(({ after, gap }) => within(after.tokens, gap.after).some(({ text }) => text === unit.name));
		const lost = wordsIn(all.flatMap(({ gap }) => within(before.tokens, gap.before)));
		return callsIt && lost.length > 1 && lost.filter((word) => own.has(word)).length >= EXTRACTED * lost.length;
	}) ?? [];
	return formerOf.get(unit) ?? origin;
}
// src/git/diff.ts
const DIFF = [
	"diff-tree",
	"-r",
	"--no-renames"
];
const MAX_PATCH_LENGTH = 4e6;
const MAX_PATHS = 200;
const STATUSES$1 = {
	A: "added",
	D: "deleted"
};
async function changedFiles(store, { base, fix }) {
	return [...(await store.ask([
		...DIFF,
		"--name-status",
		"-z",
		base,
		fix
	])).matchAll(/(\w)\0([^\0]+)\0/g)].map(([, letter = "", path = ""]) => ({
		path,
		status: STATUSES$1[letter] ?? "modified"
	}));
}
function patchOf(store, { base, fix }, path, context) {
	return store.ask([
		...DIFF,
		"--binary",
		"--full-index",
		`-U${context}`,
		base,
		fix,
		"--",
		path
	]);
}
async function patchBetween(store, { base, fix }, paths = []) {
	const args = [
		"diff-tree",
		"-r",
		"-M",
		"-p",
		base,
		fix,
		"--",
		...paths.slice(0, MAX_PATHS)
	];
	const patch = await orNothing(store.ask(args)) ?? "";
	return patch.length > MAX_PATCH_LENGTH ? "" : patch;
}
async function hunksOf$1(store, span, path) {
	return [...(await patchOf(store, span, path, 0)).matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm)].map(([, oldStart, oldCount, newStart, newCount]) => ({
		before: {
			start: Number(oldStart),
			count: Number(oldCount ?? 1)
		},
		after: {
			start: Number(newStart),
			count: Number(newCount ?? 1)
		}
	}));
}
async function movesBetween(store, from, to) {
	const args = [
		"diff-tree",
		"-r",
		"-M30%",
		"-l3000",
		"--diff-filter=R",
		"--name-status",
		"-z",
		from,
		to
	];
	const moves = (await orNothing(store.ask(args)) ?? "").matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g);
	return new Map([...moves].map(([, before = "", after = ""]) => [before, after]));
}
async function formerNames$1(store, commit, path) {
	const args = [
		"log",
		"--follow",
		"--diff-filter=AR",
		"--format=",
		"--name-only",
		"-z",
		commit,
		"--",
		path
	];
	return [path, ...splitOutput(await orNothing(store.git(args)), "\0").map((name) => name.trim())].filter(Boolean);
}
// src/git/history.ts
const MAX_CHERRY_PICKS = 30;
async function readHistory(store, tips) {
	const log = await store.git([
		"log",
		"-z",
		"--format=%H%n%P%n%cI%n%an%n%s",
		"--stdin"
	], { input: `${tips.join("\n")}\n` });
	const starts = new Map();
	for (const { 0: record, index } of log.matchAll(/[^\0]+/g)) {
		const idEnd = record.indexOf("\n");
		starts.set(record.slice(0, idEnd), index + idEnd + 1);
	}
	return {
		has: (commit) => starts.has(commit),
		keys: () => starts.keys(),
		get(commit) {
			const start = starts.get(commit);
			if (start === void 0) return void 0;
			const [parents, date = "", author = "", subject = ""] = log.slice(start, log.indexOf("\0", start)).split("\n");
			return {
				subject: shorten(subject, 300),
				author,
				date,
				parents: splitOutput(parents, " ")
			};
		}
	};
}
async function findCherryPicks(store, tip) {
	const log = await store.git([
		"log",
		"--no-merges",
		"--format=%H %at %ae %s",
		tip,
		"--"
	]);
	const firsts = new Map();
	const groups = new Map();
	for (const [, id = "", identity = ""] of log.matchAll(/^(\w+) ([^\n]*)/gm)) {
		const first = firsts.get(identity);
		if (first === void 0) firsts.set(identity, id);
		else if (groups.has(first)) groups.get(first)?.push(id);
		else groups.set(first, [first, id]);
	}
	const cherryPicks = [...groups.values()].filter(({ length }) => length <= MAX_CHERRY_PICKS);
	return new Map(cherryPicks.flatMap((ids) => ids.map((id) => [id, ids.filter((other) => other !== id)])));
}
function mergeBase(store, a, b) {
	return orNothing(store.git([
		"merge-base",
		a,
		b
	]).then((output) => output.trim()));
}
function readFileAt(store, commit, path) {
	return orNothing(store.ask([
		"cat-file",
		"blob",
		`${commit}:${path}`
	]));
}
async function readBlobs(store, ids) {
	const divider = randomUUID();
	const input = ids.map((id) => `${id}\n`).join("");
	const texts = ((ids.length > 0 ? await orNothing(store.git(["cat-file", `--batch=${divider}`], { input })) : "") ?? "").split(`${divider}\n`).slice(1);
	return texts.length === ids.length ? texts.map((text) => text.slice(0, -1)) : void 0;
}
async function lastChangeDate(store, commit, paths) {
	return (await store.ask([
		"log",
		"-1",
		"--format=%cI",
		commit,
		"--",
		...paths
	])).trim();
}
async function listTree(store, commit) {
	const entries = splitOutput(await store.ask([
		"ls-tree",
		"-r",
		"-z",
		commit
	]), "\0");
	return new Map(entries.map((entry) => [entry.slice(entry.indexOf("	") + 1), entry.split("	", 1)[0] ?? ""]));
}
async function holdsAnyOf(store, commit, paths) {
	return await store.ask([
		"ls-tree",
		"--name-only",
		commit,
		"--",
		...paths
	]) !== "";
}
async function filesHolding(store, commit, word) {
	const output = await orNothing(store.git([
		"grep",
		"-I",
		"-l",
		"-z",
		"-w",
		"-F",
		"-e",
		word,
		commit
	]));
	return splitOutput(output, "\0").map((place) => place.slice(commit.length + 1));
}
async function originOfLines(store, tip, path, { start, count }) {
	const log = await orNothing(store.git([
		"log",
		"-M",
		"--format=%x00%H",
		`-L${start},+${count}:${path}`,
		tip
	]));
	return splitOutput(log, "\0").at(-1)?.split("\n", 1)[0];
}
async function commitsChangingWord(store, revisions, path, word) {
	return splitOutput(await orNothing(store.git([
		"log",
		"--format=%H",
		"--no-renames",
		`-S${word}`,
		...revisions,
		"--",
		path
	])));
}
// src/context/production-files.ts
const QUESTIONS_BEFORE_READING_ALL = 20;
const MAX_FILES$6 = 2e3;
const MAX_COMMITS_HELD = 4;
var ProductionFiles = class {
	store;
	isSource;
	questions = new Map();
	held = new h({ max: MAX_COMMITS_HELD });
	constructor(store, isSource) {
		this.store = store;
		this.isSource = isSource;
	}
	async read(commit, path) {
		const all = this.isSource(path) ? await this.allAt(commit) : void 0;
		return all ? all.get(path) : readFileAt(this.store, commit, path);
	}
	async holding(commit, word) {
		const all = await this.allAt(commit);
		if (!all) return (await filesHolding(this.store, commit, word)).filter(this.isSource);
		const whole = new RegExp(`(?<!\\w)${escapeRegExp(word)}(?!\\w)`);
		return [...all].flatMap(([path, text]) => text.includes(word) && whole.test(text) ? [path] : []);
	}
	allAt(commit) {
		if (!this.held.has(commit)) {
			const questions = (this.questions.get(commit) ?? 0) + 1;
			this.questions.set(commit, questions % QUESTIONS_BEFORE_READING_ALL);
			if (questions === QUESTIONS_BEFORE_READING_ALL) this.held.set(commit, this.readAll(commit));
		}
		return this.held.get(commit);
	}
	async readAll(commit) {
		const files = [...await listTree(this.store, commit)].filter(([path]) => this.isSource(path));
		const ids = files.map(([, entry]) => entry.slice(entry.lastIndexOf(" ") + 1));
		const texts = files.length > MAX_FILES$6 ? void 0 : await readBlobs(this.store, ids);
		return texts && new Map(files.map(([path], index) => [path, texts[index] ?? ""]));
	}
};
// src/context/code-history.ts
const MAX_CHANGED_FILES = 400;
const MAX_CHANGED_TESTS = 40;
const MAX_PICKAXE_COMMITS = 3;
const MAX_REMEMBERED$1 = 500;
var CodeHistory = class {
	context;
	codes = new Map();
	pickaxes = new Map();
	patches = new Map();
	files;
	constructor(context) {
		this.context = context;
		const { store, project } = context;
		this.files = new ProductionFiles(store, (path) => hasGrammar(path) && project.isImplementation(path));
	}
	at(commit) {
		const { store, change } = this.context;
		return getOrCompute(this.codes, commit, () => {
			const moves = once(() => movesBetween(store, change.fix, commit));
			return {
				read: remembering(MAX_REMEMBERED$1, (path) => this.files.read(commit, path)),
				movedTo: async (path) => (await moves()).get(path),
				nearerVersionOf: (unit) => this.nearerVersionOf(unit, commit),
				filesHolding: remembering(MAX_REMEMBERED$1, (word) => this.files.holding(commit, word))
			};
		});
	}
	patch(from, to) {
		const { project } = this.context;
		const canMatter = (path) => project.isProduction(path) && !project.isHousekeeping(path) && !project.isNeverRun(path);
		return getOrCompute(this.patches, `${from} ${to}`, async () => {
			const paths = (await this.changedPaths(from, to)).filter(canMatter);
			const withoutManifests = paths.filter((path) => !project.isManifest(path));
			const read = withoutManifests.some(project.isImplementation) ? withoutManifests : paths;
			return read.length > MAX_CHANGED_FILES ? void 0 : syntaxPatchOf(this.at(from), this.at(to), read);
		});
	}
	async patchOfTests(parent, commit) {
		const paths = (await this.changedPaths(parent, commit)).filter((path) => this.context.project.isTestSide(path) && hasGrammar(path));
		return syntaxPatchOf(this.at(parent), this.at(commit), paths.slice(0, MAX_CHANGED_TESTS));
	}
	async step(parent, commit) {
		const patch = await this.patch(parent, commit);
		return patch && {
			code: this.at(commit),
			parent: this.at(parent),
			patch
		};
	}
	async nearerVersionOf({ name, ownerName, file: { path } }, commit) {
		const isIt = (unit) => unit.name === name && unit.ownerName === ownerName && unit.file.path === path;
		for await (const patch of this.patchesChanging(name, path, ["--reverse", `${commit}..${this.context.change.fix}`])) {
			const added = patch.before.some(isIt) ? void 0 : patch.after.find(isIt);
			if (added) return sourceOf(added, patch);
		}
		for await (const patch of this.patchesChanging(name, path, [commit])) if (patch.before.some(isIt) && !patch.after.some(isIt)) return [...patch.formerOf].find(([, former]) => isIt(former))?.[0];
	}
	async *patchesChanging(word, path, revisions) {
		const { store, history } = this.context;
		const commits = await getOrCompute(this.pickaxes, `${revisions} ${word} ${path}`, () => commitsChangingWord(store, revisions, path, word));
		for (const commit of commits.slice(0, MAX_PICKAXE_COMMITS)) {
			const [parent] = history.get(commit)?.parents ?? [];
			const patch = parent && await this.patch(parent, commit);
			if (patch) yield patch;
		}
	}
	async changedPaths(base, fix) {
		return (await changedFiles(this.context.store, {
			base,
			fix
		})).map(({ path }) => path);
	}
};
// src/process/watchdog.ts
const MARK_PREFIX = `FIRSTFAIL_TREE_${randomUUID().replaceAll("-", "")}_`;
const SCRIPT = `
while read -r line; do groups=$line; done
for id in $groups; do kill -9 "-$id"; done
for id in $(grep -ls ${MARK_PREFIX} /proc/[0-9]*/environ | cut -d/ -f3); do kill -9 "$id"; done`;
let marks = 0;
const watchdogInput = once(() => {
	const child = spawn("/bin/sh", ["-c", SCRIPT], {
		detached: true,
		stdio: [
			"pipe",
			"ignore",
			"ignore"
		],
		cwd: "/",
		env: { PATH: process.env.PATH }
	});
	child.on("error", () => void 0).unref();
	return child.stdin.on("error", () => void 0).unref();
});
function newMark() {
	watchdogInput();
	return `${MARK_PREFIX}${++marks}_`;
}
function endIfWeDie(groups) {
	watchdogInput().write(`${groups.join(" ")}\n`);
}
// src/process/process-tree.ts
const alive = new Set();
var ProcessTree = class ProcessTree {
	mark = newMark();
	leader;
	olderProcesses = new Set(processIds());
	spawnOptions(env) {
		return {
			env: {
				...env,
				[this.mark]: "1"
			},
			extendEnv: false,
			detached: true,
			buffer: false,
			reject: false
		};
	}
	adopt(leader) {
		this.leader = leader;
		if (alive.size === 0) process.once("exit", endAll);
		alive.add(this);
		ProcessTree.tellWatchdog();
	}
	static tellWatchdog() {
		endIfWeDie([...alive].flatMap(({ leader }) => leader ?? []));
	}
	end() {
		if (!alive.delete(this)) return;
		if (alive.size === 0) process.off("exit", endAll);
		if (this.leader !== void 0) kill(-this.leader);
		ProcessTree.tellWatchdog();
		for (let round = 0; round < 3; round++) {
			const marked = processIds().filter((id) => !this.olderProcesses.has(id) && environmentOf(id).includes(this.mark));
			if (marked.length === 0) return;
			marked.map(Number).forEach(kill);
		}
	}
};
function endAll() {
	for (const tree of alive) tree.end();
}
function kill(id) {
	try {
		process.kill(id, "SIGKILL");
	} catch {}
}
function processIds() {
	return process.platform === "linux" ? readdirSync("/proc").filter((entry) => /^\d+$/.test(entry)) : [];
}
function environmentOf(id) {
	return orUndefined(() => readFileSync(`/proc/${id}/environ`, "latin1")) ?? "";
}
// src/process/workers.ts
const END_OF_REPLY = /(?:^|\n)\0exit (\d+)\n$/;
var Workers = class {
	started = new Map();
	async ask(request) {
		request.signal.throwIfAborted();
		const key = JSON.stringify([request.program, request.args]);
		const workers = this.started.get(key) ?? new Set();
		const worker = [...workers].find(({ isAlive, isBusy }) => isAlive && !isBusy) ?? new Worker(request);
		this.started.set(key, workers.add(worker));
		const result = await worker.ask(request);
		request.signal.throwIfAborted();
		return result;
	}
	stop() {
		for (const workers of this.started.values()) for (const worker of workers) worker.stop();
	}
};
var Worker = class {
	isAlive = true;
	isBusy = false;
	tree = new ProcessTree();
	send;
	output = "";
	onReply = () => void 0;
	constructor({ program, args, env }) {
		const child = execa(program, args, {
			...this.tree.spawnOptions(env),
			cwd: tmpdir(),
			all: true
		});
		this.tree.adopt(child.pid);
		this.send = (text) => child.stdin.write(text);
		child.all.setEncoding("utf8").on("data", (text) => {
			this.output += text;
			const code = END_OF_REPLY.exec(this.output)?.[1];
			if (code !== void 0) this.onReply(Number(code));
		});
		child.then(() => {
			this.stop();
			this.onReply(void 0);
		});
	}
	async ask({ line, timeLimitMs, signal }) {
		this.isBusy = true;
		let timedOut = false;
		const stop = () => this.stop();
		const timer = setTimeout(() => {
			timedOut = true;
			stop();
		}, timeLimitMs);
		signal.addEventListener("abort", stop);
		const exitCode = await new Promise((resolve) => {
			this.onReply = resolve;
			this.send(`${line}\n`);
		});
		clearTimeout(timer);
		signal.removeEventListener("abort", stop);
		const log = this.output.replace(END_OF_REPLY, "\n");
		this.output = "";
		this.isBusy = false;
		return {
			exitCode,
			timedOut,
			stdout: log,
			log
		};
	}
	stop() {
		this.isAlive = false;
		this.tree.end();
	}
};
// src/process/disk-cache.ts
const DAY_MS$1 = 864e5;
const MIN_FILE_BYTES = 4096;
var DiskCache = class {
	limits;
	folder;
	constructor(kind, limits) {
		this.limits = limits;
		this.folder = cacheFolder(kind);
	}
	async read(key, schema) {
		const name = digestOf$1(key);
		try {
			const path = join(this.folder, `${name}.json`);
			const { value, check } = JSON.parse(await readFile(path, "utf8"));
			return check === digestOf$1([name, value]) && !this.isExpired((await stat(path)).mtimeMs) ? schema.parse(value) : void 0;
		} catch {
			return;
		}
	}
	async write(key, value) {
		const name = digestOf$1(key);
		await this.place(async (draft) => {
			await writeFile(draft, JSON.stringify({
				value,
				check: digestOf$1([name, value])
			}));
			return `${name}.json`;
		});
	}
	keepFile(make) {
		return this.place(async (draft) => {
			await make(draft);
			return digestOfFile(draft);
		});
	}
	async findFile(name) {
		const path = join(this.folder, name);
		return await digestOfFile(path).catch(() => void 0) === name ? path : void 0;
	}
	async trim() {
		const paths = (await readdir(this.folder).catch(() => [])).map((name) => join(this.folder, name));
		const found = await Promise.all(paths.map((path) => stat(path).catch(() => void 0)));
		const files = paths.flatMap((path, index) => found[index] ? [{
			path,
			stats: found[index]
		}] : []);
		let bytes = 0;
		for (const { path, stats } of files.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
			bytes += Math.max(stats.size, MIN_FILE_BYTES);
			if (bytes > this.limits.bytes || this.isExpired(stats.mtimeMs)) await rm(path, { force: true }).catch(() => void 0);
		}
	}
	isExpired(writtenAt) {
		return Date.now() - writtenAt > this.limits.days * DAY_MS$1;
	}
	async place(write) {
		const draft = join(this.folder, `${randomUUID()}.draft`);
		try {
			await mkdir(this.folder, {
				recursive: true,
				mode: 448
			});
			const name = await write(draft);
			await rename(draft, join(this.folder, name));
			return name;
		} catch {
			await rm(draft, { force: true }).catch(() => void 0);
			return;
		}
	}
};
function digestOf$1(value) {
	return createHash("sha256").update(JSON.stringify(value)).digest("hex");
}
async function digestOfFile(path) {
	const hash = createHash("sha256");
	for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 })) hash.update(chunk);
	return hash.digest("hex");
}
// src/context/caches.ts
const RESULTS_KIND = "results-1";
function resultsOnDisk() {
	return new DiskCache(RESULTS_KIND, {
		bytes: 100 * 2 ** 20,
		days: 7
	});
}
async function trimCaches(installs) {
	if (installs) await Promise.all([installs.trim(), resultsOnDisk().trim()]);
}
// src/ecosystems/custom/custom.ts
const DATA_FILE = /\.(?:json|ya?ml|xml|csv|txt|html?|snap|toml|ini|png|svg|golden|expected|out|in)$/i;
const SUPPORT_FILE = /(?:^|\/)(?:fixtures?|testdata|helpers?|support)\/|(?:^|\/)(?:__init__|conftest|helpers?)\.\w+$/;
function customEcosystem(test) {
	return {
		isTestFile: (path, { isTestSide, isProse, hasTestName }) => isTestSide(path) && !isProse(path) && !DATA_FILE.test(path) && (hasTestName(path) || !SUPPORT_FILE.test(path)),
		suites: async (files, project) => [{
			files: [...files],
			imported: [],
			harnesses: [{
				exitCodeOnly: test.report === "exit-code",
				recipes: async () => [recipeOf(test, project)]
			}]
		}]
	};
}
function recipeOf(test, { overrides, runner: { cwd = "." } }) {
	const { install, build, testBuild } = overrides;
	const path = [...new Set([posix.join(cwd, "node_modules/.bin"), "node_modules/.bin"])];
	return recipeWith({
		variant: "configured",
		install: configuredInstall(install),
		build: build ? [shellCommand(build, ".", path)] : [],
		testBuild: testBuild ? [shellCommand(testBuild, ".", path)] : [],
		run: (request) => planOf(test, request, cwd, path)
	});
}
function planOf(test, { file, selectors, root, scratch }, cwd, path) {
	const ownPath = posix.join(scratch, "report");
	const only = selectors?.length === 1 ? selectors[0] : void 0;
	const env = {
		FIRSTFAIL_TEST_FILE: posix.relative(cwd, file),
		FIRSTFAIL_TEST_NAME: only?.at(-1) ?? "",
		FIRSTFAIL_REPORT: ownPath
	};
	const command = {
		...shellCommand(test.command, cwd, path),
		env
	};
	if (test.report === "exit-code") return {
		command,
		read: (_, exitCode) => readExitCode(exitCode, void 0, only)
	};
	const readOne = test.report === "junit" ? readJunit : readTap;
	return {
		command,
		reportPath: test.reportPath ? posix.join(root, test.reportPath) : ownPath,
		read: (reports) => ({ results: reports.flatMap((report) => readOne(report).results) })
	};
}
// src/ecosystems/scripts.ts
const scriptEcosystem = {
	isTestFile: (path, project) => path === project.script || detectedEcosystem.isTestFile(path, project),
	suites(files, project) {
		const { script = "", fix } = project;
		const host = languageOf(script) ?? LANGUAGES.find(({ hostsScripts }) => fix.paths.some((path) => hostsScripts?.test(path)));
		const command = (0, import_shell_quote.quote)(commandOfScript({
			path: `./${script}`,
			text: fix.read(script) ?? ""
		}));
		const atTop = {
			...project,
			runner: {
				...project.runner,
				cwd: void 0
			}
		};
		return host ? host.ecosystem.suites(files, project) : customEcosystem({
			command,
			report: "exit-code"
		}).suites(files, atTop);
	}
};
// src/git/shared-repository.ts
function createSharedRepository(repository) {
	const { gitDir, alternates, objectFormat, shallowEdges = [], refs = [], settings = [] } = repository;
	mkdirSync(join(gitDir, "objects/info"), { recursive: true });
	mkdirSync(join(gitDir, "refs/heads"), { recursive: true });
	writeFileSync(join(gitDir, "HEAD"), "ref: refs/heads/main\n");
	writeFileSync(join(gitDir, "objects/info/alternates"), lines(alternates));
	if (shallowEdges.length > 0) writeFileSync(join(gitDir, "shallow"), lines(shallowEdges));
	if (refs.length > 0) writeFileSync(join(gitDir, "packed-refs"), lines(refs));
	const format = objectFormat === "sha1" ? [] : [["core.repositoryformatversion", "1"], ["extensions.objectformat", objectFormat]];
	writeFileSync(join(gitDir, "config"), lines([...format, ...settings].map(configEntry)));
}
function configEntry([key, value]) {
	const [section, ...rest] = key.split(".");
	const name = rest.pop();
	return `[${rest.length > 0 ? `${section} "${rest.join(".")}"` : section}]\n\t${name} = ${JSON.stringify(value)}`;
}
function lines(items) {
	return items.map((item) => `${item}\n`).join("");
}
// src/git/checkout.ts
const MAX_ABSENT_FILES = 20;
const WITHOUT_LFS = {
	"filter.lfs.process": "",
	"filter.lfs.smudge": "",
	"filter.lfs.clean": "",
	"filter.lfs.required": "false"
};
async function checkOut(store, commit, folder, signal) {
	store.lendTo(folder);
	const absent = await checkOutDetached(folder, commit, signal);
	const submodules = await checkOutSubmodules(folder, store.clone, signal);
	return [...absent.map((path) => `The clone does not hold the contents of ${path}.`), ...submodules.map((path) => `The submodule ${path} could not be checked out.`)];
}
async function moveCheckout(folder, from, to, signal) {
	const changed = await runGit(folder, [
		"diff-tree",
		"-r",
		"--name-only",
		"-z",
		from,
		to
	], { signal });
	if (/(?:^|[/\0])\.git(?:attributes|modules)\0/.test(changed)) return false;
	await runGit(folder, ["clean", "-ffdx"], { signal });
	return (await checkOutDetached(folder, to, signal)).length === 0;
}
async function withFilesOf(gitDir, commit, work) {
	const folder = mkdtempSync(join(gitDir, "view-"));
	const empty = join(folder, "files");
	const env = {
		GIT_DIR: gitDir,
		GIT_WORK_TREE: empty,
		GIT_INDEX_FILE: join(folder, "index")
	};
	try {
		mkdirSync(empty);
		await runGit(empty, ["read-tree", commit], { env });
		return await work(empty, { env });
	} finally {
		rmSync(folder, {
			recursive: true,
			force: true
		});
	}
}
function checkOutDetached(folder, commit, signal) {
	return absentFilesOf(runGit(folder, [
		"checkout",
		"--force",
		"--detach",
		"--no-recurse-submodules",
		commit
	], {
		signal,
		config: WITHOUT_LFS
	}));
}
async function absentFilesOf(checkout) {
	try {
		await checkout;
		return [];
	} catch (error) {
		const lines = error instanceof GitError ? error.message.split("\n") : [];
		const absent = lines.flatMap((line) => /^error: unable to read sha1 file of (.*) \(\w+\)$/.exec(line)?.[1] ?? []);
		const hasOtherFault = lines.some((line) => /^(?:fatal|error): (?!unable to read sha1|invalid object)/.test(line));
		if (absent.length === 0 || absent.length > MAX_ABSENT_FILES || absent.some(hasGrammar) || hasOtherFault) throw error;
		return absent;
	}
}
async function checkOutSubmodules(folder, source, signal) {
	if (!existsSync(join(folder, ".gitmodules"))) return [];
	const listing = await askGit(folder, [
		"config",
		"-z",
		"-f",
		".gitmodules",
		"--get-regexp",
		"^submodule\\..*\\.path$"
	]);
	const missing = [];
	for (const entry of splitOutput(listing, "\0")) {
		const [key = "", path = ""] = entry.split("\n");
		const commit = /^160000 commit (\w+)/.exec(await askGit(folder, [
			"ls-tree",
			"HEAD",
			"--",
			path
		]) ?? "")?.[1];
		if (commit === void 0) continue;
		const name = key.slice(10, -5);
		const gitDir = [join(source.gitDir, "modules", name), join(source.root, path, ".git")].find((candidate) => existsSync(join(candidate, "objects")));
		const inner = join(folder, path);
		if (gitDir && await askGit(gitDir, [
			"cat-file",
			"-t",
			commit
		], { env: { GIT_DIR: gitDir } })) {
			const alternates = [join(gitDir, "objects")];
			createSharedRepository({
				gitDir: join(inner, ".git"),
				alternates,
				objectFormat: source.objectFormat
			});
			await checkOutDetached(inner, commit, signal);
			missing.push(...await checkOutSubmodules(inner, {
				...source,
				gitDir,
				root: join(source.root, path)
			}, signal));
		} else if (await orNothing(runGit(folder, [
			"submodule",
			"update",
			"--init",
			"--recursive",
			"--",
			path
		], {
			config: { "protocol.file.allow": "always" },
			signal
		})) === void 0) missing.push(path);
	}
	return missing;
}
// src/own-way/task-files.ts
const MAKE = {
	variable: /^(export\s+)?([A-Za-z_]\w*)\s*(\?|\+|:{0,2})=\s*([^#]*)/,
	task: /^([^\s:#=][^:#=]*)::?([^#=]*)(?:#|$)/,
	reference: /\$\$|\$[({]((?:[^(){}]|[({][^(){}]*[)}])*)[)}]|\$[@<^*?]/g,
	isTaskLine: /^\t/
};
const JUST = {
	variable: /^(export\s+)?([A-Za-z_][\w-]*)\s*(:)=\s*(.*)/,
	task: /^@?([A-Za-z_][\w-]*)(?:\s[^:]*)?:([^#=]*)(?:#|$)/,
	reference: /\{\{\s*(.*?)\s*\}\}/g,
	isTaskLine: /^[ \t]/
};
const DEEPEST_VARIABLE = 6;
const LONGEST_LINE = 4e3;
function readTaskFile(text, tool) {
	const dialect = tool === "make" ? MAKE : JUST;
	const tasks = new Map();
	const variables = new Map([["MAKE", "make"]]);
	const exportedNames = [];
	let lines = [];
	for (const line of text.replace(/\\\r?\n\s*/g, " ").split(/\r?\n/)) {
		const [, isExported, name, operator, value = ""] = dialect.variable.exec(line.trim()) ?? [];
		const [, targets, needs = ""] = dialect.task.exec(line) ?? [];
		if (dialect.isTaskLine.test(line)) lines.push(line.trim().replace(/^[@+-]+/, ""));
		else if (name) {
			const own = tool === "just" ? /^(['"])([^'"]*)\1\s*$/.exec(value)?.[2] ?? "\uFFFD" : value.trim();
			const earlier = variables.get(name);
			variables.set(name, operator === "+" ? `${earlier ?? ""} ${own}`.trim() : operator === "?" ? earlier ?? own : own);
			if (isExported) exportedNames.push(name);
		} else if (targets) {
			lines = [];
			for (const target of targets.trim().split(/\s+/)) tasks.set(target, {
				needs: needs.match(/[\w./-]+/g) ?? [],
				lines
			});
		}
	}
	const expand = (line, overrides, depth = 0) => line.replace(dialect.reference, (whole, name) => {
		if (whole === "$$") return "$";
		if (name === void 0 || !/^[\w-]+$/.test(name) || depth > DEEPEST_VARIABLE) return "\uFFFD";
		const value = Object.hasOwn(overrides, name) ? overrides[name] : variables.get(name);
		return expand(value ?? "", overrides, depth + 1);
	}).slice(0, LONGEST_LINE);
	const exported = (overrides) => Object.fromEntries(exportedNames.map((name) => [name, expand(overrides[name] ?? variables.get(name) ?? "", overrides)]));
	return {
		tasks,
		exported,
		expand
	};
}
// src/own-way/workflows.ts
const scalar = union([
	string(),
	number(),
	boolean()
]).transform(String);
const values = record(string(), scalar.catch("\uFFFD")).catch({});
const text = string().catch("");
const folder = { "working-directory": text };
const scope = {
	env: values,
	defaults: object({ run: object(folder) }).optional().catch(void 0)
};
const stepSchema = object({
	name: text,
	uses: text,
	run: text,
	env: values,
	with: values,
	...folder
});
const jobSchema = object({
	...scope,
	name: text,
	environment: unknown().optional(),
	"runs-on": text,
	strategy: object({ matrix: record(string(), unknown()) }).optional().catch(void 0),
	steps: array(stepSchema).catch([])
});
const workflowSchema = object({
	...scope,
	on: unknown().optional(),
	jobs: record(string(), jobSchema)
});
const SHIPS = /deploy|publish|release/i;
const CHECKS_CHANGES = /pull_request|merge_group|workflow_call|"push"/;
const EXPRESSION = /\$\{\{\s*(.*?)\s*\}\}/g;
const RUNS_TESTS = /test|\b(?:tox|nox|mvnw?|gradlew?|make|just)\b/;
const MAX_MATRIX_ROWS = 8;
function workflowsIn({ paths }) {
	return paths.filter((path) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path));
}
function commandsOfWorkflow(source, yaml) {
	return checkingJobsOf(yaml).flatMap(({ workflow, job }) => job.steps.filter(({ name, run }) => run !== "" && !SHIPS.test(name)).flatMap((step) => {
		const written = {
			...workflow.env,
			...job.env,
			...step.env
		};
		const cwd = step["working-directory"] || ((job.defaults ?? workflow.defaults)?.run["working-directory"] ?? "");
		return matrixRows(job, JSON.stringify([
			step.run,
			written,
			cwd
		])).flatMap((row) => {
			const env = Object.fromEntries(Object.entries(written).map(([name, value]) => [name, filled(value, row, written)]));
			return commandsOfScript(filled(step.run, row, env), {
				source,
				cwd: filled(cwd, row, env),
				env
			});
		});
	}));
}
function inputsOfWorkflow(yaml, input) {
	return checkingJobsOf(yaml).map(({ workflow, job }) => job.steps.flatMap((step) => step.with[input] ?? []).flatMap((value) => matrixRows(job, value).map((row) => filled(value, row, {
		...workflow.env,
		...job.env
	}))));
}
function setupStepsOf(source, yaml) {
	return checkingJobsOf(yaml).filter(({ job }) => job.steps.some(({ run }) => RUNS_TESTS.test(run))).flatMap(({ workflow, job }) => job.steps.flatMap(({ uses, with: given }) => {
		const inputs = Object.entries(given).filter(([name]) => /version|^distribution$|^toolchain$/.test(name)).flatMap(([name, value]) => {
			const known = matrixRows(job, value).map((row) => filled(value, row, {
				...workflow.env,
				...job.env
			})).filter((one) => one !== "" && !one.includes("\uFFFD"));
			const newest = known.filter((one) => /^[\d.x]+$/.test(one)).sort(byVersion).at(-1) ?? known[0];
			return newest === void 0 ? [] : [[name, newest]];
		});
		return inputs.length > 0 ? [{
			source,
			action: uses.replace(/@.*/, ""),
			inputs: Object.fromEntries(inputs)
		}] : [];
	}));
}
function checkingJobsOf(yaml) {
	const workflow = workflowSchema.safeParse(parseLeniently(yaml)).data;
	if (!workflow || !CHECKS_CHANGES.test(JSON.stringify(workflow.on ?? ""))) return [];
	return Object.entries(workflow.jobs).filter(([id, job]) => !job.environment && !SHIPS.test(`${id} ${job.name}`) && !/^(?:windows|macos)/i.test(job["runs-on"])).map(([, job]) => ({
		workflow,
		job
	}));
}
function parseLeniently(yaml) {
	try {
		return (0, import_dist.parse)(yaml, { logLevel: "silent" });
	} catch {
		return;
	}
}
function matrixRows({ strategy }, usage) {
	const { include, exclude: _exclude, ...axes } = strategy?.matrix ?? {};
	const extra = array(values).catch([]).parse(include);
	const used = new Set([...usage.matchAll(/matrix\.([\w-]+)/g)].map(([, name = ""]) => name));
	let rows = [{}];
	for (const name of used) {
		const own = array(scalar).catch([]).parse(axes[name]);
		const added = extra.flatMap((row) => row[name] ?? []);
		const choices = [...new Set([
			...own,
			...name in axes || Object.keys(axes).length === 0 ? [] : [""],
			...added
		])];
		const known = choices.length > 0 ? choices : ["\uFFFD"];
		rows = rows.flatMap((row) => known.map((value) => ({
			...row,
			[name]: value
		}))).slice(0, MAX_MATRIX_ROWS);
	}
	return rows;
}
function filled(template, matrix, env) {
	return template.replace(EXPRESSION, (_, expression) => {
		const [, context, name = ""] = /^(matrix|env)\.([\w-]+)$/.exec(expression) ?? [];
		const value = context === "matrix" ? matrix[name] : context === "env" ? env[name] : void 0;
		return value === void 0 || value.includes("${{") ? "\uFFFD" : value;
	});
}
// src/own-way/own-commands.ts
const TASK_FILES = {
	make: [
		"GNUmakefile",
		"makefile",
		"Makefile"
	],
	just: [
		"justfile",
		"Justfile",
		".justfile"
	]
};
const USUAL_TASKS = [
	"test",
	"tests",
	"check"
];
const OF_THE_MACHINE = /^(?:PATH|HOME|TMPDIR|CI|\w+_(?:HOME|DIR|TOKEN)|GO(?:PATH|CACHE|MODCACHE|PROXY)|(?:GITHUB|RUNNER|ACTIONS)_\w+)$/;
const LARGEST_FILE = 262144;
const MAX_FILES_FOLLOWED = 200;
function ownCommandsOf(tree, configured = []) {
	const read = (path) => tree.read(path)?.slice(0, LARGEST_FILE);
	const followed = new Set();
	const isNew = (...call) => followed.size < MAX_FILES_FOLLOWED && followed.size < followed.add(JSON.stringify(call)).size;
	const expand = (command) => {
		const [program = "", ...args] = command.words;
		if (program === "make" || program === "just") return tasksCalled(program, args, command).flatMap(expand);
		const path = posix.join(command.cwd, /^(?:ba)?sh$/.test(program) ? args.find((arg) => arg[0] !== "-") ?? "" : program);
		const script = read(path);
		if (script === void 0 || !(path.endsWith(".sh") || /^#!.*\b(?:ba)?sh\b/.test(script))) return [command];
		return isNew(path, command.env) ? commandsOfScript(script, {
			...command,
			source: path
		}).flatMap(expand) : [];
	};
	const tasksCalled = (tool, args, place) => {
		const folderAt = args.indexOf("-C") + 1;
		const cwd = posix.join(place.cwd, folderAt > 0 ? args[folderAt] ?? "" : ".");
		const source = TASK_FILES[tool].map((name) => posix.join(cwd, name)).find((path) => tree.has(path));
		if (source === void 0) return [];
		const file = readTaskFile(read(source) ?? "", tool);
		const variables = {
			...place.env,
			...assignmentsIn(args)
		};
		const start = {
			source,
			cwd,
			env: {
				...place.env,
				...file.exported(variables)
			}
		};
		const commandsOf = (name) => {
			const task = file.tasks.get(name);
			if (!task || !isNew(source, name, variables)) return [];
			const own = task.lines.flatMap((line) => commandsOfScript(file.expand(line, variables), start));
			return [...task.needs.flatMap(commandsOf), ...own];
		};
		return args.flatMap(commandsOf);
	};
	const top = {
		source: "",
		cwd: ".",
		env: {}
	};
	const commands = [...workflowsIn(tree).flatMap((path) => commandsOfWorkflow(path, read(path) ?? "")), ...["make", "just"].map((tool) => ({
		...top,
		words: [tool, ...USUAL_TASKS]
	}))].flatMap(expand).filter(({ cwd }) => !cwd.includes("\uFFFD") && !/^(?:\.\.|\/)/.test(cwd)).map((command) => ({
		...command,
		env: usableVariables(command.env, configured)
	}));
	return [...new Map(commands.map((one) => [JSON.stringify([
		one.words,
		one.cwd,
		one.env
	]), one])).values()];
}
function usableVariables(env, configured) {
	const usable = Object.entries(env).filter(([name, value]) => !configured.includes(name) && !OF_THE_MACHINE.test(name) && !value.includes("\uFFFD"));
	return Object.fromEntries(usable);
}
// src/process/environment.ts
const ALLOWED = [
	/^(?:HOME|USER|LOGNAME|SHELL|LANG|LANGUAGE|LC_\w+|TZ|XDG_(?:CACHE|CONFIG|DATA)_HOME|RUNNER_TRACKING_ID)$/,
	/^(?:HTTPS?|NO|ALL)_PROXY$/i,
	/^(?:SSL_CERT_(?:FILE|DIR)|GIT_SSL_CAINFO|CURL_CA_BUNDLE|ASDF_(?:DATA_)?DIR|LD_LIBRARY_PATH)$/,
	...LANGUAGES.flatMap(({ variables }) => variables)
];
const NEVER = /^(?:INPUT_|ACTIONS_|GITHUB_|RUNNER_|STATE_|GH_)/i;
const OF_THE_SHELL = /^(?:_|CI|PATH|PWD|OLDPWD|SHLVL|TERM|TMPDIR|HOSTNAME|NODE_ENV|npm_\w+)$/;
const SECRETS = [
	"INPUT_GITHUB-TOKEN",
	"ACTIONS_RUNTIME_TOKEN",
	MODEL_KEY_VARIABLE
];
function replayEnvironment(entries, checkout) {
	const extraNames = entries.map((entry) => entry.replace(/=.*/s, ""));
	const malformed = entries.find((entry) => entry.includes("=") && !/^[A-Za-z_][\w.-]*=[^\0]*$/.test(entry));
	if (malformed) throw new UsageError(`"${malformed}" in \`env\` is not a variable.`, "Write NAME or NAME=value.");
	const refused = extraNames.find((name) => NEVER.test(name));
	if (refused) throw new UsageError(`${refused} belongs to the CI runner and never reaches replayed code.`, "Remove it from `env`.");
	if (extraNames.includes("FIRSTFAIL_MODEL_KEY")) throw new UsageError(`${MODEL_KEY_VARIABLE} never reaches replayed code.`, "Remove it from `env`.");
	const secrets = SECRETS.flatMap((name) => process.env[name] || []);
	const kept = Object.entries(process.env).filter(([name, value]) => (extraNames.includes(name) || ALLOWED.some((pattern) => pattern.test(name))) && !secrets.some((secret) => value?.includes(secret)));
	const path = (process.env.PATH ?? "").split(delimiter).filter((entry) => !`${entry}${sep}`.startsWith(checkout + sep));
	return {
		CI: "true",
		...Object.fromEntries(kept),
		PATH: path.join(delimiter),
		...Object.fromEntries(entries.filter((entry) => entry.includes("=")).map((entry) => entry.split(/=(.*)/s)))
	};
}
function withheldVariables(env) {
	return Object.keys(process.env).filter((name) => /^\w+$/.test(name) && !(name in env) && !NEVER.test(name) && !OF_THE_SHELL.test(name) && !SECRETS.includes(name));
}
function pathFolders(env) {
	return (env.PATH ?? "").split(delimiter).filter((folder) => folder.startsWith("/"));
}
// src/process/machine.ts
const USUAL_PROGRAMS = LANGUAGES.flatMap(({ programs }) => programs);
const PROGRAMS_OF_FIRST_RELEASE = LANGUAGES.slice(0, 5).flatMap(({ programs }) => programs);
const ABSOLUTE_SCRIPT = /(?<![\w.])\/[^\s'";|&]+\.(?:sh|bash|py|[cm]?js|rb|pl)\b/g;
const PER_JOB_VARIABLE = "RUNNER_TRACKING_ID";
const BYTES_COMPARED = 262144;
function describeMachine(env, scripts, by = "content") {
	const describeProgram = by === "content" ? byContent : byTime;
	const usual = by === "content" ? USUAL_PROGRAMS : PROGRAMS_OF_FIRST_RELEASE;
	const words = scripts.flatMap((script) => script.match(/[\w.+-]+/g) ?? []);
	const folders = pathFolders(env);
	const programs = [...new Set([...usual, ...words])].map((name) => folders.map((folder) => describeProgram(join(folder, name))).find(Boolean));
	const named = scripts.flatMap((script) => script.match(ABSOLUTE_SCRIPT) ?? []).map(describeProgram);
	const variables = Object.entries(env).filter(([name]) => name !== PER_JOB_VARIABLE);
	return [
		process.platform,
		process.arch,
		programs,
		named,
		variables.sort()
	];
}
function byTime(path) {
	const stats = orUndefined(() => statSync(path));
	return stats?.isFile() ? `${realpathSync(path)} ${stats.size} ${stats.mtimeMs}` : void 0;
}
function byContent(path) {
	const stats = orUndefined(() => statSync(path));
	if (!stats?.isFile()) return void 0;
	return `${realpathSync(path)} ${stats.size} ${orUndefined(() => digestOfStart(path)) ?? stats.mtimeMs}`;
}
function digestOfStart(path) {
	const file = openSync(path, "r");
	try {
		const bytes = Buffer.alloc(BYTES_COMPARED);
		return createHash("sha256").update(bytes.subarray(0, readSync(file, bytes))).digest("hex");
	} finally {
		closeSync(file);
	}
}
// src/process/bounded-log.ts
var import_proper_lockfile = require_proper_lockfile();
var BoundedLog = class {
	most;
	head = "";
	tail = "";
	dropped = 0;
	constructor(most) {
		this.most = most;
	}
	append(text) {
		const room = Math.max(0, Math.floor(this.most / 2) - this.head.length);
		this.head += text.slice(0, room);
		this.tail += text.slice(room);
		if (this.tail.length > this.most) this.trim();
	}
	toString() {
		this.trim();
		const gap = this.dropped > 0 ? `\n[${this.dropped} characters left out]\n` : "";
		return this.head + gap + this.tail;
	}
	trim() {
		const excess = Math.max(0, this.head.length + this.tail.length - this.most);
		this.dropped += excess;
		this.tail = this.tail.slice(excess);
	}
};
function boundLog(text, most) {
	const log = new BoundedLog(most);
	log.append(text);
	return log.toString();
}
// src/process/run-process.ts
const CRASH_SIGNALS = [
	"SIGSEGV",
	"SIGABRT",
	"SIGBUS",
	"SIGFPE",
	"SIGILL",
	"SIGTRAP"
];
const LONGEST_STDOUT = 16777216;
const LONGEST_LOG = 65536;
const PIPE_GRACE_MS = 1e3;
async function runProcess(request) {
	const { program, args, cwd, env, signal } = request;
	signal.throwIfAborted();
	const tree = new ProcessTree();
	const child = execa(program, args, {
		...tree.spawnOptions(env),
		cwd,
		stdin: "ignore"
	});
	tree.adopt(child.pid);
	const stdout = new BoundedLog(LONGEST_STDOUT);
	const log = new BoundedLog(LONGEST_LOG);
	child.stdout?.setEncoding("utf8").on("data", (text) => {
		stdout.append(text);
		log.append(text);
	});
	child.stderr?.setEncoding("utf8").on("data", (text) => log.append(text));
	let timedOut = false;
	const end = () => tree.end();
	let timer = setTimeout(() => {
		timedOut = true;
		end();
	}, request.timeLimitMs);
	signal.addEventListener("abort", end);
	child.once("exit", () => {
		end();
		clearTimeout(timer);
		timer = setTimeout(() => {
			child.stdout?.destroy();
			child.stderr?.destroy();
		}, PIPE_GRACE_MS);
	});
	const result = await child;
	clearTimeout(timer);
	signal.removeEventListener("abort", end);
	end();
	signal.throwIfAborted();
	if (result.code === "ENOSPC") throw fullDiskError();
	const neverStarted = child.pid === void 0;
	if (neverStarted) log.append(`Error: could not start ${program} (${result.code}).`);
	const crash = CRASH_SIGNALS.find((name) => name === result.signal);
	return {
		exitCode: crash ? 128 + constants$1.signals[crash] : result.exitCode,
		timedOut,
		neverStarted,
		stdout: stdout.toString(),
		log: log.toString()
	};
}
// src/process/toolchain-downloads.ts
const DONE = ".complete";
const OF_INSTALLERS = /^(?:CONDA|MAMBA|UV_PYTHON)_/;
function downloadedToolchains(store) {
	return (orUndefined(() => readdirSync(store)) ?? []).map((name) => join(store, name)).filter((folder) => existsSync(join(folder, DONE)));
}
async function downloadToolchain(source, release, store, shell) {
	const folder = join(store, source.nameOf(release).toLowerCase().replace(" ", "-"));
	const isOnPath = ([name = ""]) => pathFolders(shell.env).some((at) => existsSync(join(at, name)));
	const [program, ...args] = source.downloads(release, folder).find(isOnPath) ?? [];
	if (program === void 0) return false;
	mkdirSync(store, {
		recursive: true,
		mode: 448
	});
	const retries = {
		retries: Math.ceil(shell.timeLimitMs / 1e3),
		minTimeout: 1e3,
		maxTimeout: 1e3
	};
	const unlock = await (0, import_proper_lockfile.lock)(folder, {
		realpath: false,
		retries,
		onCompromised: () => void 0
	});
	try {
		if (existsSync(join(folder, DONE))) return true;
		rmSync(folder, {
			recursive: true,
			force: true
		});
		mkdirSync(folder);
		const own = Object.entries(process.env).filter(([name]) => OF_INSTALLERS.test(name));
		const env = {
			...shell.env,
			...Object.fromEntries(own)
		};
		const { exitCode } = await runProcess({
			...shell,
			env,
			program,
			args,
			cwd: folder
		});
		if (exitCode === 0) writeFileSync(join(folder, DONE), "");
		else rmSync(folder, {
			recursive: true,
			force: true
		});
		return exitCode === 0;
	} finally {
		await unlock();
	}
}
// src/process/toolchains.ts
const ASK_LIMIT_MS$1 = 2e4;
function installedToolchains(search) {
	const found = new Map();
	return (finder) => getOrCompute(found, finder, () => finder(hostOf(search)).then(ordered));
}
function hostOf({ folders, env, hints, signal }) {
	const children = (folder) => orUndefined(() => readdirSync(folder).map((name) => join(folder, name))) ?? [];
	const toolCache = hints.RUNNER_TOOL_CACHE ?? hints.AGENT_TOOLSDIRECTORY ?? "";
	return {
		variables: hints,
		path: pathFolders(env),
		installFolders: (toolName) => [...folders.map((folder) => resolve(folder)).flatMap((folder) => [folder, ...children(folder)]), ...children(toolCache).filter((folder) => toolName.test(basename(folder))).flatMap(children).flatMap(children)],
		children,
		exists: existsSync,
		read: (path) => readFileSync(path, "utf8"),
		realPaths: (paths) => [...new Set(paths.filter(existsSync).map((path) => realpathSync(path)))],
		ask: (program, args) => runProcess({
			program,
			args,
			cwd: tmpdir(),
			env,
			timeLimitMs: ASK_LIMIT_MS$1,
			signal
		})
	};
}
function ordered(candidates) {
	const found = candidates.filter((toolchain) => toolchain !== void 0);
	const [preferred, ...others] = found.filter((toolchain, index) => found.findIndex(({ program }) => program === toolchain.program) === index);
	others.sort(({ version: a }, { version: b }) => b[0] - a[0] || b[1] - a[1] || b[2] - a[2]);
	return preferred ? [preferred, ...others] : [];
}
// src/git/lfs.ts
const LARGEST_POINTER = 1024;
var LargeFiles = class {
	store;
	atFix = new Map();
	fetches = new Map();
	constructor(store) {
		this.store = store;
	}
	async fill(folder, fix, carried, signal) {
		const atFix = await getOrCompute(this.atFix, fix, () => withFilesOf(this.store.gitDir, fix, trackedBlobs));
		const pointers = [...[...atFix.size > 0 || mentionsLfs(folder) ? await trackedBlobs(folder) : []].filter(([path]) => !carried.has(path)), ...[...atFix].filter(([path]) => carried.has(path))].flatMap(([path, blob]) => pointerAt(folder, path, blob));
		if (pointers.length === 0) return {
			ok: true,
			log: ""
		};
		const namers = await filesNaming(folder, pointers);
		const isNamedByTest = (pointer) => namers(pointer).some((path) => carried.has(path));
		const wanted = pointers.filter((pointer) => carried.has(pointer.path) || isNamedByTest(pointer) || namers(pointer).some(hasGrammar));
		const problem = await this.fetchAbsent(wanted, fix, signal);
		const missing = wanted.filter((pointer) => !this.copyInto(folder, pointer));
		if (missing.length === 0) return {
			ok: true,
			log: ""
		};
		const ok = missing.every((pointer) => atFix.get(pointer.path) === pointer.blob && !isNamedByTest(pointer));
		const cause = `Git LFS could not supply ${listSome(missing.map(({ path }) => path))}: ${problem ?? "the server does not have it"}\n\n`;
		return {
			ok,
			log: ok ? cause : `Error: ${cause}`
		};
	}
	async fetchAbsent(pointers, fix, signal) {
		const absent = pointers.filter((pointer) => !this.contentsOf(pointer));
		const unasked = new Map(absent.filter(({ oid }) => !this.fetches.has(oid)).map((one) => [one.oid, one]));
		if (unasked.size > 0) {
			const fetch = this.fetch([...unasked.values()], fix, signal);
			for (const oid of unasked.keys()) this.fetches.set(oid, fetch);
		}
		return (await Promise.all(absent.map(({ oid }) => this.fetches.get(oid)))).find(Boolean);
	}
	async fetch(pointers, fix, signal) {
		const { store } = this;
		if (!await askGit(store.gitDir, ["lfs", "version"])) return "git-lfs is not installed";
		const input = pointers.map(({ blob, oid }) => `100644 blob ${blob}\t${oid}\n`).join("");
		const tree = (await store.git(["mktree"], { input })).trim();
		const server = await askGit(store.clone.root, ["config", "lfs.url"]) ?? await askGit(store.gitDir, [
			"config",
			"--blob",
			`${fix}:.lfsconfig`,
			"lfs.url"
		]);
		const settings = {
			"lfs.fetchinclude": "",
			"lfs.fetchexclude": "",
			...server && { "lfs.url": server }
		};
		return (await store.askRemote(["lfs", "fetch"], [tree], signal, settings)).problem;
	}
	contentsOf({ oid }) {
		return [this.store.clone.gitDir, this.store.gitDir].map((gitDir) => join(gitDir, "lfs/objects", oid.slice(0, 2), oid.slice(2, 4), oid)).find((path) => existsSync(path));
	}
	copyInto(folder, pointer) {
		const contents = this.contentsOf(pointer);
		if (contents === void 0) return false;
		const path = join(folder, pointer.path);
		const { mode } = lstatSync(path);
		copyFileSync(contents, path, constants.COPYFILE_FICLONE);
		chmodSync(path, mode);
		return true;
	}
};
function mentionsLfs(folder) {
	const path = join(folder, ".gitattributes");
	return (lstatSync(path, { throwIfNoEntry: false })?.isFile() ?? false) && readFileSync(path, "utf8").includes("filter=lfs");
}
async function trackedBlobs(folder, options = {}) {
	const env = {
		...options.env,
		GIT_LITERAL_PATHSPECS: "0"
	};
	const listing = await runGit(folder, [
		"ls-files",
		"--stage",
		"-z",
		"--",
		":(attr:filter=lfs)"
	], { env });
	return new Map(splitOutput(listing, "\0").map((entry) => [entry.slice(entry.indexOf("	") + 1), entry.split(" ")[1] ?? ""]));
}
function pointerAt(folder, path, blob) {
	const stats = lstatSync(join(folder, path), { throwIfNoEntry: false });
	if (!stats?.isFile() || stats.size > LARGEST_POINTER) return [];
	const oid = /^version \S+\r?\noid sha256:([0-9a-f]{64})\r?\n/.exec(readFileSync(join(folder, path), "utf8"))?.[1];
	return oid ? [{
		path,
		blob,
		oid
	}] : [];
}
async function filesNaming(folder, pointers) {
	const input = pointers.map(({ path }) => posix.basename(path)).join("\n");
	const args = [
		"grep",
		"-I",
		"-F",
		"-o",
		"-z",
		"--no-line-number",
		"--no-column",
		"-f",
		"-"
	];
	const namers = new Map();
	for (const match of splitOutput(await askGit(folder, args, { input }))) {
		const [path = "", name = ""] = match.split("\0");
		if (posix.basename(path) !== ".gitattributes") getOrCompute(namers, name, () => []).push(path);
	}
	return ({ path }) => namers.get(posix.basename(path)) ?? [];
}
// src/snapshots/files.ts
function writeFiles(root, files) {
	for (const [name, content] of Object.entries(files)) {
		const path = resolve(root, name);
		rmSync(path, {
			recursive: true,
			force: true
		});
		if (content === null) continue;
		mkdirSync(dirname(path), { recursive: true });
		writeFileSync(path, content);
	}
}
function writeChangedLines(root, name, text) {
	const bytes = readFileSync(resolve(root, name), "latin1").split("\n");
	const decoded = bytes.map((line) => withoutBom(Buffer.from(line, "latin1").toString()));
	const wanted = text.split("\n");
	const { head, tail } = sharedLines(decoded, wanted);
	const changed = wanted.slice(head, wanted.length - tail).map((line) => Buffer.from(line).toString("latin1"));
	const lines = [
		...bytes.slice(0, head),
		...changed,
		...bytes.slice(bytes.length - tail)
	];
	const { mode } = statSync(resolve(root, name));
	writeFiles(root, { [name]: Buffer.from(lines.join("\n"), "latin1") });
	chmodSync(resolve(root, name), mode);
}
function link(path, target) {
	rmSync(path, {
		recursive: true,
		force: true
	});
	mkdirSync(dirname(path), { recursive: true });
	symlinkSync(relative(dirname(path), target) || ".", path);
}
function copyPath(from, to) {
	const stats = statSync(from, { throwIfNoEntry: false });
	if (stats?.isDirectory()) copyFolder(from, to);
	else if (stats) writeFiles("", { [to]: readFileSync(from) });
}
function copyFiles(from, to, paths) {
	const folders = new Set();
	for (const path of paths) {
		const [source, copy] = [join(from, path), join(to, path)];
		const stats = lstatSync(source, { throwIfNoEntry: false });
		if (!stats || stats.isDirectory()) continue;
		makeRealFolder(to, dirname(path), folders);
		const old = lstatSync(copy, { throwIfNoEntry: false });
		if (stats.isFile() && old?.mode === stats.mode && old.size === stats.size && readFileSync(source).equals(readFileSync(copy))) continue;
		if (old) rmSync(copy, { recursive: true });
		if (stats.isFile()) copyFileSync(source, copy, constants.COPYFILE_FICLONE);
		else symlinkSync(readlinkSync(source), copy);
	}
}
function makeRealFolder(root, folder, done) {
	if (folder === "." || done.has(folder)) return;
	done.add(folder);
	makeRealFolder(root, dirname(folder), done);
	const path = join(root, folder);
	if (lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) return;
	rmSync(path, { force: true });
	mkdirSync(path);
}
function copyFolder(from, to) {
	mkdirSync(to, { recursive: true });
	for (const entry of readdirSync(from, { withFileTypes: true })) {
		const [source, copy] = [join(from, entry.name), join(to, entry.name)];
		if (entry.isDirectory()) copyFolder(source, copy);
		else if (entry.isSymbolicLink()) symlinkSync(readlinkSync(source), copy);
		else if (entry.isFile()) copyFileSync(source, copy, constants.COPYFILE_FICLONE);
	}
}
async function removeFolder(path) {
	try {
		await rm(path, {
			recursive: true,
			force: true,
			maxRetries: 3
		});
	} catch {
		makeWritable(path);
		await rm(path, {
			recursive: true,
			force: true
		});
	}
}
function makeWritable(folder) {
	chmodSync(folder, 448);
	for (const entry of readdirSync(folder, { withFileTypes: true })) if (entry.isDirectory()) makeWritable(join(folder, entry.name));
}
// src/snapshots/checkouts.ts
const MIN_FILES_TO_REUSE = 300;
var Checkouts = class {
	store;
	folder;
	fileCount;
	largeFiles;
	origins = new Map();
	spares = [];
	constructor(store, folder, fileCount) {
		this.store = store;
		this.folder = folder;
		this.fileCount = fileCount;
		this.largeFiles = new LargeFiles(store);
	}
	async fill(root, commit, sharing, signal) {
		const spare = sharing === "shared" ? this.takeSpare(root) : void 0;
		const missing = spare !== void 0 && await this.reuse(spare, root, commit, signal) ? [] : await checkOut(this.store, commit, root, signal);
		if (missing.length === 0 && !existsSync(join(root, ".gitmodules")) && this.fileCount >= MIN_FILES_TO_REUSE) {
			const folder = mkdtempSync(join(this.folder, "c"));
			copyWithTime(join(root, ".git/index"), join(folder, "index"));
			this.origins.set(root, {
				commit,
				folder,
				root
			});
		}
		return missing;
	}
	release(root) {
		const origin = this.origins.get(root);
		if (!origin || !this.origins.delete(root) || !existsSync(root)) return;
		renameSync(root, join(origin.folder, "files"));
		this.spares.push(origin);
	}
	takeSpare(root) {
		const index = this.spares.findLastIndex((spare) => spare.root === root);
		return this.spares.splice(index, 1)[0];
	}
	async reuse(spare, root, commit, signal) {
		try {
			renameSync(join(spare.folder, "files"), root);
			rmSync(join(root, ".git"), {
				recursive: true,
				force: true
			});
			this.store.lendTo(root);
			renameSync(join(spare.folder, "index"), join(root, ".git/index"));
			if (await moveCheckout(root, spare.commit, commit, signal)) return true;
		} catch {
			signal.throwIfAborted();
		}
		await removeFolder(root);
		return false;
	}
};
function copyWithTime(from, to) {
	const { atime, mtimeMs } = statSync(from);
	copyFileSync(from, to);
	utimesSync(to, atime, Math.floor(mtimeMs / 1e3));
}
// src/snapshots/disk-tree.ts
const LARGEST_SOURCE = 16777216;
function treeAt(root) {
	const paths = listFiles(root, "");
	const known = new Set(paths);
	const contents = new Map();
	return {
		paths,
		has: (path) => known.has(path),
		read: (path) => {
			if (!contents.has(path)) contents.set(path, known.has(path) ? readText(join(root, path)) : void 0);
			return contents.get(path);
		}
	};
}
function readText(path, largest = LARGEST_SOURCE) {
	try {
		const stats = statSync(path);
		return stats.isFile() && stats.size <= largest ? withoutBom(readFileSync(path, "utf8")) : void 0;
	} catch {
		return;
	}
}
function listFiles(root, folder) {
	return readdirSync(join(root, folder), { withFileTypes: true }).filter(({ name }) => name !== ".git" && !(name === "node_modules" && folder === "")).sort((a, b) => a.name < b.name ? -1 : 1).flatMap((entry) => entry.isDirectory() ? listFiles(root, `${folder}${entry.name}/`) : [folder + entry.name]);
}
// src/snapshots/shell.ts
function runIn(shell, command) {
	const PATH = [
		...(command.path ?? []).map((folder) => resolve(shell.root, folder)),
		...shell.toolPath,
		shell.env.PATH
	].join(delimiter);
	const request = {
		program: command.program,
		args: command.args,
		env: {
			...shell.env,
			...command.env,
			PATH
		},
		timeLimitMs: shell.timeLimitMs,
		signal: shell.signal
	};
	return command.workerRequest === void 0 ? runProcess({
		...request,
		cwd: resolve(shell.root, command.cwd)
	}) : shell.workers.ask({
		...request,
		line: command.workerRequest
	});
}
async function runSteps(shell, commands, need) {
	let log = "";
	for (const command of commands) {
		const result = await runIn(shell, command);
		const ok = result.exitCode === 0;
		log += `$ ${[command.program, ...command.args].join(" ").replace(/^sh -c /, "")}\n${result.log}`;
		if (result.timedOut) return {
			ok: false,
			log: `${log}\nError: stopped after ${shell.timeLimitMs / 1e3} s.`
		};
		if (!ok && NO_SPACE.test(result.log)) throw fullDiskError();
		if (ok === (need === "any")) return {
			ok,
			log
		};
	}
	return {
		ok: need === "all",
		log
	};
}
// src/snapshots/install-cache.ts
const INSTALLS_KIND = "installs-1";
const LIMITS = {
	bytes: 500 * 2 ** 20,
	days: 7
};
const LARGEST_ARCHIVE = 250 * 2 ** 20;
const entrySchema$2 = object({ archive: string().regex(/^[0-9a-f]{64}$/) });
var InstallCache = class {
	machine;
	formerMachine;
	disk = new DiskCache(INSTALLS_KIND, LIMITS);
	constructor(machine, formerMachine) {
		this.machine = machine;
		this.formerMachine = formerMachine;
	}
	async restore(installation, shell) {
		const read = (machine) => this.disk.read(this.keyOf(installation, machine), entrySchema$2);
		const entry = await read(this.machine) ?? await read(this.formerMachine);
		const archive = entry && await this.disk.findFile(entry.archive);
		if (!archive) return false;
		if (await tar(shell, ["-xf", archive]) && hasListedFiles(installation, shell.root)) return true;
		await removeOutputs(installation, shell.root);
		return false;
	}
	async keep(installation, shell) {
		const outputs = installation.outputs.filter((output) => existsSync(join(shell.root, output)));
		if (outputs.length === 0) return;
		const archive = await this.disk.keepFile(async (path) => {
			if (!await tar(shell, [
				"-cf",
				path,
				...outputs.map((output) => `./${output}`)
			]) || statSync(path).size > LARGEST_ARCHIVE) throw new Error("It cannot be kept.");
		});
		if (archive) await this.disk.write(this.keyOf(installation, this.machine), { archive });
	}
	trim() {
		return this.disk.trim();
	}
	keyOf({ key, files, outputs, sourceFolder }, machine) {
		const sources = sourceFolder === void 0 ? void 0 : treeAt(sourceFolder);
		return [
			machine,
			key,
			files[".npmrc"],
			outputs,
			sources?.paths.map(sources.read)
		];
	}
};
async function removeOutputs({ outputs }, root) {
	for (const output of outputs) await removeFolder(join(root, output));
}
async function tar(shell, args) {
	return (await runIn({
		...shell,
		toolPath: []
	}, {
		program: "tar",
		args,
		cwd: "."
	})).exitCode === 0;
}
function hasListedFiles({ pathList }, root) {
	if (pathList === void 0) return true;
	return (readText(join(root, pathList))?.trim().split(delimiter))?.every((path) => path === "" || existsSync(path)) ?? false;
}
// src/snapshots/installer.ts
const REUSED = {
	ok: true,
	log: "Reused an install of the same dependencies."
};
var Installer = class {
	folder;
	cache;
	started = new Map();
	constructor(folder, cache) {
		this.folder = folder;
		this.cache = cache;
	}
	folderOf({ key }) {
		return join(this.folder, createHash("sha256").update(key).digest("hex").slice(0, 12));
	}
	installTools(tools, shell) {
		const root = this.folderOf(tools);
		return this.once(tools.key, shell.signal, async () => {
			mkdirSync(root, { recursive: true });
			await removeOutputs(tools, root);
			return this.restoreOrInstall(tools, {
				...shell,
				root
			});
		});
	}
	async install(installation, shell, sharing) {
		const { key, outputs } = installation;
		const hasOwnModules = outputs.some((output) => existsSync(join(shell.root, output)));
		if (key === void 0 || sharing === "fresh" || hasOwnModules) return installInPlace(installation, shell);
		const kept = this.folderOf({ key });
		let isFirst = false;
		const result = await this.once(key, shell.signal, async () => {
			isFirst = true;
			const own = await this.restoreOrInstall(installation, shell);
			if (own.ok) for (const output of outputs) copyPath(join(shell.root, output), join(kept, output));
			return own;
		});
		if (isFirst || !result.ok) return result;
		for (const output of outputs) copyPath(join(kept, output), join(shell.root, output));
		return REUSED;
	}
	async once(key, signal, work) {
		for (let earlier = this.started.get(key); earlier; earlier = this.started.get(key)) {
			const result = await earlier.catch(() => void 0);
			signal.throwIfAborted();
			if (result) return result;
		}
		const own = work().catch((error) => {
			this.started.delete(key);
			throw error;
		});
		this.started.set(key, own);
		return own;
	}
	async restoreOrInstall(installation, shell) {
		if (await this.cache?.restore(installation, shell)) return REUSED;
		const result = await installInPlace(installation, shell);
		if (result.ok) await this.cache?.keep(installation, shell);
		return result;
	}
};
async function installInPlace({ files, attempts }, shell) {
	const originals = Object.keys(files).map((name) => {
		const path = join(shell.root, name);
		return [name, existsSync(path) ? readFileSync(path) : null];
	});
	writeFiles(shell.root, files);
	try {
		return await runSteps(shell, attempts, "any");
	} finally {
		writeFiles(shell.root, Object.fromEntries(originals));
	}
}
// src/snapshots/slots.ts
var Slots = class {
	free = new Map();
	take(parent, caches) {
		const free = getOrCompute(this.free, `${parent} ${caches.timedFiles}`, () => []);
		return free.pop() ?? new Slot(mkdtempSync(join(parent, "s")), caches, (slot) => free.push(slot));
	}
};
var Slot = class {
	caches;
	onFree;
	home;
	kept;
	stamps = new Map();
	stamped = [];
	constructor(folder, caches, onFree) {
		this.caches = caches;
		this.onFree = onFree;
		[this.home, this.kept] = [join(folder, "now"), join(folder, "kept")];
		mkdirSync(this.kept);
	}
	warmUp(root, isFresh) {
		const { timedFiles, renewedFiles } = this.caches;
		if (!timedFiles) return;
		this.stamped = treeAt(root).paths.filter((path) => timedFiles.test(path));
		const isFirstUse = this.stamps.size === 0;
		const present = new Set(this.stamped.map((path) => join(root, path)));
		for (const [path, { mtimeMs }] of this.stamps) if (!present.has(path)) this.stamps.set(path, { mtimeMs });
		for (const path of present) this.stamp(path, isFresh || renewedFiles?.test(path) === true, isFirstUse);
		this.moveCacheFolders(root, "in");
	}
	keepFrom(root) {
		for (const path of this.stamped.map((one) => join(root, one))) {
			const mtimeMs = orUndefined(() => lstatSync(path).mtimeMs) ?? Date.now();
			if (mtimeMs !== this.stamps.get(path)?.mtimeMs) this.stamps.set(path, { mtimeMs });
		}
		this.moveCacheFolders(root, "out");
		this.stamped = [];
	}
	free() {
		this.onFree(this);
	}
	stamp(path, isRenewed, isFirstUse) {
		const [stats, last] = [lstatSync(path), this.stamps.get(path)];
		const isUntouched = last?.digest !== void 0 && last.mtimeMs === stats.mtimeMs;
		if (!stats.isFile() || isUntouched && !isRenewed) return;
		const digest = digestOf(readFileSync(path));
		const later = Math.max(Date.now(), (Math.floor((last?.mtimeMs ?? 0) / 1e3) + 1) * 1e3);
		const time = last?.digest === digest && !isRenewed ? last.mtimeMs : later;
		if (!isFirstUse) utimesSync(path, stats.atime, time / 1e3);
		this.stamps.set(path, {
			digest,
			mtimeMs: lstatSync(path).mtimeMs
		});
	}
	moveCacheFolders(root, direction) {
		const { folderName } = this.caches;
		if (!folderName) return;
		for (const folder of new Set(this.stamped.map(dirname))) {
			const inside = join(root, folder, folderName);
			const outside = join(this.kept, digestOf(folder));
			const [from, to] = direction === "in" ? [outside, inside] : [inside, outside];
			if (existsSync(from)) orUndefined(() => renameSync(from, to));
		}
	}
};
function digestOf(content) {
	return createHash("sha256").update(content).digest("hex");
}
// src/transplant/other-cases.ts
const MIN_FILES_IN_COLLECTION = 20;
function otherCases(project, carried) {
	const code = carried.filter(project.isCodeFile);
	const data = carried.filter((path) => !project.isCodeFile(path));
	const changed = data.filter((path) => project.changed.includes(path));
	const holdsOnlyData = (folder) => project.isTestSide(`${folder}/_`) && !code.some((path) => isWithin(path, folder));
	const collections = new Set(changed.flatMap((path) => foldersAbove(path).findLast(holdsOnlyData) ?? []));
	const text = [...code, ...changed].map((path) => project.fix.read(path) ?? "").join("\n");
	const changedStems = new Set(changed.map(stemOf));
	const kinds = new Set(data.filter((path) => changedStems.has(stemOf(path))).map((path) => posix.extname(path)));
	const isOtherCase = (path) => kinds.has(posix.extname(path)) && !changedStems.has(stemOf(path)) && !mentions$1(text, stemOf(path));
	const isNeededWhole = (folder, files) => changed.some((path) => isWithin(path, folder)) ? files.length < MIN_FILES_IN_COLLECTION : mentions$1(text, posix.basename(folder));
	return [...collections].map((collection) => data.filter((path) => isWithin(path, collection))).filter(({ length }) => length >= MIN_FILES_IN_COLLECTION).flatMap((files) => [...groupBy(files, (path) => posix.dirname(path))]).flatMap(([folder, files]) => isNeededWhole(folder, files) ? [] : files.filter(isOtherCase));
}
function casesOfTests(cases, testNames) {
	const names = testNames.join("\n");
	const stems = new Set(cases.map(stemOf).filter((stem) => mentions$1(names, stem)));
	const isInNamedFolder = (path) => {
		const folder = posix.basename(posix.dirname(path));
		return testNames.some((name) => name.endsWith(folder));
	};
	return cases.filter((path) => stems.has(stemOf(path)) || isInNamedFolder(path));
}
function stemOf(path) {
	return posix.basename(path).replace(/(?<=.)\..*$/, "");
}
// src/transplant/by-use.ts
const MAX_FILES$5 = 200;
function dataOfTests(fix, changed, paths) {
	if (!changed.some(paths.isProductCode)) return [];
	const data = changed.filter((path) => fix.has(path) && paths.isProduction(path) && !paths.isCodeFile(path) && !paths.isAlwaysProduction(path));
	if (data.length === 0 || data.length > MAX_FILES$5) return [];
	const readers = fix.paths.filter((path) => paths.isCodeFile(path) || paths.isManifest(path));
	const answers = new Map();
	const readersOf = (name) => {
		const found = answers.get(name) ?? readers.filter((file) => mentions$1(fix.read(file) ?? "", name));
		answers.set(name, found);
		return found;
	};
	const inputs = new Set(changed.filter((path) => paths.isTestSide(path) && !paths.isCodeFile(path)).map(stemOf));
	return data.filter((path) => {
		if (!standsApart(path, fix, paths)) return false;
		const folder = posix.basename(posix.dirname(path));
		const folderReaders = inputs.has(stemOf(path)) ? readersOf(folder).filter((file) => namesAsPath(fix.read(file) ?? "", folder)) : readersOf(folder);
		const naming = [...readersOf(posix.basename(path)), ...folderReaders];
		return naming.length > 0 && naming.every(paths.isTestSide);
	});
}
function namesAsPath(text, folder) {
	return new RegExp(`["'\`/]${escapeRegExp(folder)}["'\`/]|\\s${escapeRegExp(folder)}/\\S`).test(text);
}
function standsApart(path, fix, paths) {
	const folder = posix.dirname(path);
	const neighbours = fix.paths.filter((other) => posix.dirname(other) === folder);
	return folder !== "." && !paths.isNeverRun(path) && !neighbours.some((other) => paths.isProductCode(other) || paths.isManifest(other));
}
// src/transplant/classifier.ts
const TEST_FOLDER = /\/(?:_?tests?|specs?|e2e|testdata|(?:test[-_]?)?fixtures?|tests?[-_]?(?:utils?|helpers?|data|support|cases))$/i;
const TEST_NAME = /[._-](?:tests?|specs?)\.\w+(?:\.snap)?$|^test[-_.].+\.\w+$|^test(?:Util|Helper)s?\.\w+$/i;
const BARE_TEST_NAME = /^(?!.*(?:^|\/)(?:src|lib)\/)(?:.*\/)?(?:tests?|spec)\.\w+$/;
const OTHER_CODE = /\.(?:kt|scala|rb|php|cs|swift|exs?|sh|bats|lua|pl|t|dart)$/;
const PROSE = /\.(?:md|markdown|rst|adoc)$|(?:^|\/)(?:docs?|\.github|\.changeset)\/|(?:^|\/)(?:LICEN[SC]E|AUTHORS|CHANGES)$/i;
const NOT_IMPLEMENTATION = /(?:^|\/)(?:dist|examples?|bench\w*)\/|\.(?:txt|json|lock)$/;
const HOUSEKEEPING = /(?:^|\/)(?:\.(?:travis\.yml|editorconfig|gitignore|mailmap|pre-commit-config\.yaml)|appveyor\.yml|CHANGES\.txt)$|^\.circleci\//;
const looksLikeProse = matcherOf([PROSE]);
const isCodeFile = matcherOf([OTHER_CODE, ...LANGUAGES.flatMap((one) => Object.values(one.sourceFiles))]);
const isTestName = inAnyLanguage("testName", TEST_NAME);
const isTestFolder = inAnyLanguage("testFolder", TEST_FOLDER);
const isAlwaysProduction = inAnyLanguage("alwaysProduction");
const isSettingsScript = inAnyLanguage("settingsScript");
function pathClassifier(testGlobs = [], testFiles = [], isKnownProduction = () => false) {
	const isConfigured = testGlobs.length > 0 ? (0, import_picomatch.default)([...testGlobs], { dot: true }) : () => false;
	const hasTestName = (path) => looksLikeTest(path) && !isKnownProduction(path);
	const testRootOf = (path) => isKnownProduction(path) ? void 0 : testFolderOf(path);
	const isProse = (path) => looksLikeProse(path) && !isKnownProduction(path);
	const isTestSideByName = (path) => hasTestName(path) || testRootOf(path) !== void 0;
	const isTestSide = (path) => isTestSideByName(path) || (testFiles.includes(path) || isConfigured(path)) && !isKnownProduction(path);
	const isProduction = (path) => !isTestSide(path) && !isProse(path);
	return {
		isTestSide,
		isTestSideByName,
		hasTestName,
		testRootOf,
		isAlwaysProduction,
		isCodeFile,
		isProse,
		isProduction,
		isImplementation: (path) => isProduction(path) && !NOT_IMPLEMENTATION.test(path),
		isProductCode: (path) => isCodeFile(path) && !isTestSide(path) && !isSettingsScript(path),
		isManifest: inAnyLanguage("manifest", /[^/]\.lock$/),
		isSettingsData: matcherOf([/\.(?:json|ya?ml|lock|toml)$/]),
		isHousekeeping: inAnyLanguage("housekeeping", HOUSEKEEPING),
		isNeverRun: inAnyLanguage("neverRun", /(?:^|\/)\./),
		isGenerated: inAnyLanguage("generated", /(?:^|\/)dist\/|\.min\.\w+$/)
	};
}
function looksLikeTest(path) {
	return isTestName(path.slice(path.lastIndexOf("/") + 1)) || BARE_TEST_NAME.test(path);
}
function testFolderOf(path) {
	const folders = path.split("/").slice(0, -1);
	const depth = folders.findIndex((name, index) => folders[index - 1] !== "packages" && isTestFolder(`${folders[index - 1] ?? ""}/${name}`));
	return depth < 0 || isAlwaysProduction(path) ? void 0 : folders.slice(0, depth + 1).join("/");
}
function inAnyLanguage(kind, ...shared) {
	return matcherOf([...shared, ...LANGUAGES.flatMap(({ paths }) => paths[kind] ?? [])]);
}
function matcherOf(patterns) {
	return (text) => patterns.some((pattern) => pattern.test(text));
}
// src/context/classify.ts
async function classifyPaths({ fix, changed, named, config, ecosystem }) {
	const { isTestSideByName } = pathClassifier();
	const testGlobs = asList(config["test-files"]);
	const testFiles = named.filter((file) => !ecosystem.hasInlineTests?.(file, {
		fix,
		isTestSideByName
	}));
	const isConfiguredTest = (0, import_picomatch.default)(testGlobs, { dot: true });
	const isConfiguredProduction = (0, import_picomatch.default)(asList(config["production-files"]), { dot: true });
	const used = new Set(await detectedEcosystem.usedInProduction?.(fix, pathClassifier(testGlobs, testFiles)));
	const isProduction = (path) => isConfiguredProduction(path) || used.has(path) && !testFiles.includes(path) && !isConfiguredTest(path);
	const data = dataOfTests(fix, changed, pathClassifier(testGlobs, testFiles, isProduction));
	return pathClassifier(testGlobs, [...testFiles, ...data], isProduction);
}
// src/context/needed-toolchains.ts
function releaseNeededBy(tree, source) {
	const declared = source.required(source.files.map((path) => tree.read(path) ?? "").join("\n"));
	return Math.max(declared ?? 0, oldestTestedIn(tree, source));
}
async function withNeededToolchains(env, fix, files, toolchains) {
	const folders = [];
	const notes = [];
	for (const source of new Set(files.map((file) => languageOf(file)?.toolchain))) {
		if (!source?.isTakenFromPath) continue;
		const needed = releaseNeededBy(fix, source);
		const installed = needed > 0 ? await toolchains(source.finder) : [];
		const fitting = installed.filter((toolchain) => source.releaseOf(toolchain) >= needed);
		const oldest = fitting.at(-1);
		if (!oldest || fitting[0] === installed[0]) continue;
		folders.push(dirname(oldest.program));
		notes.push(`Used ${source.nameOf(source.releaseOf(oldest))}, because the default is older than the project asks for.`);
	}
	return {
		env: {
			...env,
			PATH: [...folders, env.PATH].join(delimiter)
		},
		notes
	};
}
function oldestTestedIn(tree, { setupInput }) {
	const byJob = workflowsIn(tree).flatMap((path) => inputsOfWorkflow(tree.read(path) ?? "", setupInput.name)).map((versions) => versions.flatMap((version) => setupInput.release.exec(version)?.[1] ?? []));
	const matrices = byJob.filter((releases) => releases.length > 1);
	const releases = (matrices.length > 0 ? matrices : byJob).flat();
	return releases.length > 0 ? Math.min(...releases.map(Number)) : 0;
}
// src/git/clone.ts
const INHERITED_SETTINGS = "^(core\\.(autocrlf|eol|symlinks)|remote\\.origin\\.(promisor|partialclonefilter))$";
async function openClone(folder) {
	const path = resolve(folder);
	const cure = "Run this inside a clone, or name one with --repo.";
	if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new UsageError(`There is no folder ${path}.`, cure);
	const output = await runGit(path, ["rev-parse", ...[
		"--is-bare-repository",
		"--show-object-format",
		"--path-format=absolute",
		"--git-common-dir"
	]]).catch((error) => {
		if (!(error instanceof GitError)) throw error;
		if (error.message.includes("safe.bareRepository")) throw new UsageError(`${path} is a bare repository, which git's safe.bareRepository setting forbids.`, "Use a clone with a working tree.");
		if (!error.message.includes("dubious ownership")) throw new UsageError(`${path} is not a git repository.`, cure);
		throw new UsageError(`git does not trust the owner of ${path}.`, "Add the folder to git's safe.directory setting.");
	});
	const [, objectFormat = "sha1", gitDir = ""] = splitOutput(output);
	const [top, originUrl, settings, replacements] = await Promise.all([
		askGit(path, ["rev-parse", "--show-toplevel"]),
		askGit(path, [
			"remote",
			"get-url",
			"origin"
		]),
		askGit(path, [
			"config",
			"--local",
			"--get-regexp",
			INHERITED_SETTINGS
		]),
		askGit(path, [
			"for-each-ref",
			"--format=%(objectname) %(refname)",
			"refs/replace/"
		])
	]);
	const root = top ?? gitDir;
	return {
		root,
		bare: top === void 0,
		gitDir,
		objectFormat,
		shallowEdges: readShallowEdges(gitDir),
		replacements: splitOutput(replacements),
		originUrl: originUrl?.startsWith(".") ? resolve(root, originUrl) : originUrl,
		settings: splitOutput(settings).map((line) => [line.split(" ", 1)[0] ?? "", line.slice(line.indexOf(" ") + 1)])
	};
}
function readShallowEdges(gitDir) {
	const path = join(gitDir, "shallow");
	return existsSync(path) ? splitOutput(readFileSync(path, "utf8")) : [];
}
function resolveCommit(directory, revision) {
	if (revision.startsWith("-")) return Promise.resolve(void 0);
	return askGit(directory, [
		"rev-parse",
		"--verify",
		`${revision}^{commit}`
	]);
}
async function defaultBranchTip(clone) {
	const names = [
		"HEAD",
		"main",
		"master"
	].map((name) => `refs/remotes/origin/${name}`);
	const tips = await askGit(clone.root, [
		"for-each-ref",
		"--format=%(objectname)",
		...names
	]);
	return splitOutput(tips)[0];
}
async function uncommittedPaths(clone) {
	if (clone.bare) return [];
	const entries = splitOutput(await runGit(clone.root, [
		"status",
		"--porcelain",
		"-z",
		"--untracked-files=all",
		"--no-renames",
		"--ignore-submodules"
	]), "\0");
	return [...new Set(entries.map((entry) => entry.slice(3)))].filter((path) => !path.endsWith("/"));
}
// src/storage/user-files.ts
const MAX_JSON_BYTES = 419430400;
async function readInput(path, largestBytes) {
	const chunks = [];
	let size = 0;
	try {
		for await (const chunk of createReadStream(path)) {
			size += chunk.length;
			if (size > largestBytes) break;
			chunks.push(chunk);
		}
	} catch (error) {
		throw new UsageError(`Cannot read ${path}: ${messageOf(error)}.`, "Check the path.");
	}
	if (size <= largestBytes) return Buffer.concat(chunks);
	throw new UsageError(`${path} is larger than ${largestBytes / 2 ** 20} MiB.`, "Split the work into smaller parts.");
}
async function makeOutputFolder(folder) {
	await mkdir(folder, { recursive: true }).catch((error) => {
		throw writeError(folder, error);
	});
}
async function writeOutput(path, content) {
	await makeOutputFolder(dirname(path));
	const temporary = `${path}.${randomUUID()}.tmp`;
	try {
		await writeFile(temporary, content);
		await rename(temporary, path);
	} catch (error) {
		await rm(temporary, { force: true });
		throw writeError(path, error);
	}
}
function isFolder(path) {
	return orUndefined(() => statSync(path).isDirectory()) ?? false;
}
function writeError(path, error) {
	if (error.code === "ENOSPC") return new MachineError(`The disk is full, so ${path} was not written. Free some space and run this again.`);
	return new UsageError(`Cannot write ${path}: ${messageOf(error)}.`, "Choose a folder that you can write to.");
}
function decodeText(bytes, source) {
	const [first, second] = bytes;
	if (first === 255 && second === 254 || first && second === 0) return new TextDecoder("utf-16le").decode(bytes);
	if (first === 254 && second === 255 || first === 0 && second) return new TextDecoder("utf-16be").decode(bytes);
	if (bytes.includes(0)) throw new UsageError(`${source} is not a text file.`, "If it is a workbook, save it as CSV; if a document, as plain text.");
	try {
		return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
	} catch {
		return new TextDecoder("windows-1252").decode(bytes);
	}
}
// src/context/change.ts
async function resolveRevision(store, revision) {
	const commit = await resolveCommit(store.clone.root, revision) ?? await inStore(store, revision);
	if (commit) return commit;
	if (revision === "HEAD") throw new UsageError("The repository has no commits.", "Commit something first.");
	const fetching = store.fetchProblem ? `, and it could not be fetched (${store.fetchProblem})` : "";
	throw new UsageError(`There is no commit "${revision}" in ${store.clone.root}${fetching}.`, "Check the spelling, or fetch it first.");
}
async function committedChange(store, head, options) {
	const firstParent = await resolveCommit(store.gitDir, `${head}^`);
	const base = await branchPoint(store, head, options) ?? firstParent;
	return base === void 0 ? void 0 : {
		head,
		fix: head,
		base
	};
}
async function uncommittedChange(store, head, options, isTest) {
	const paths = (await uncommittedPaths(store.clone)).filter((path) => !/(?:^|\/)node_modules(?:\/|$)/.test(path));
	if (!paths.some(isTest)) return void 0;
	if (paths.length > MAX_UNCOMMITTED) throw new UsageError(`The working tree has ${paths.length} uncommitted files, and the limit is ${MAX_UNCOMMITTED}.`, "Ignore or commit them, or pass --fix HEAD to leave the working tree out.");
	return {
		head,
		fix: await store.commitWorkingTree(head, paths),
		base: await branchPoint(store, head, options) ?? head
	};
}
function noBaseError(store) {
	if (store.shallowEdges.length === 0) return new UsageError("The fix is the first commit, so it has no history to search.", "Name a later one with --fix.");
	return new UsageError(`The clone is too shallow: ${store.fetchProblem}.`, DEEPEN_ADVICE);
}
const DEEPEN_ADVICE = "Run `git fetch --unshallow`, or set `fetch-depth: 0` on actions/checkout.";
const MAX_UNCOMMITTED = 5e3;
async function branchPoint(store, head, options) {
	if (options.base !== void 0) {
		const named = await resolveRevision(store, options.base);
		const base = await mergeBase(store, head, named);
		if (base && (base !== head || named === head)) return base;
		if (options.bad !== void 0) throw new UsageError(`"${options.bad}" is not older than the commit that the test is taken from.`, "Name an ancestor with --bad.");
		throw new UsageError(`The base "${options.base}" is not older than the fix.`, "Name an ancestor of the fix with --base.");
	}
	const target = options.target ? await resolveRevision(store, options.target) : await defaultBranchTip(store.clone);
	if (target === void 0) return void 0;
	const base = await mergeBase(store, head, target);
	if (base === head || base === void 0) return void 0;
	return options.target || !await isOnMaintenanceBranch(store, head, base) ? base : void 0;
}
const MAX_COMMITS_IN_CHANGE = 250;
async function isOnMaintenanceBranch(store, head, base) {
	const ahead = await orNothing(store.git([
		"rev-list",
		`--max-count=251`,
		head,
		`^${base}`
	]));
	return splitOutput(ahead).length > MAX_COMMITS_IN_CHANGE;
}
async function inStore(store, revision) {
	const [, name = "", steps = ""] = /^([^~^]*)(.*)$/s.exec(revision) ?? [];
	return resolveCommit(store.gitDir, `${await resolveCommit(store.clone.root, name) ?? name}${steps}`);
}
// src/git/store.ts
const LONGEST_REMEMBERED = 65536;
const MAX_REMEMBERED = 200;
const FULL_ID = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/i;
var Store = class {
	clone;
	gitDir;
	remote;
	fetchProblem;
	url;
	answers = new h({ max: MAX_REMEMBERED });
	constructor(clone, gitDir, remote = {}) {
		this.clone = clone;
		this.gitDir = gitDir;
		this.remote = remote;
		this.url = remote.url ?? clone.originUrl;
		createSharedRepository({
			gitDir,
			alternates: [join(clone.gitDir, "objects")],
			objectFormat: clone.objectFormat,
			shallowEdges: clone.shallowEdges,
			refs: clone.replacements,
			settings: [["core.bare", "true"], ...this.sharedSettings()]
		});
		writeFileSync(join(gitDir, ".git"), "gitdir: .\n");
	}
	git(args, options = {}) {
		return runGit(this.gitDir, args, {
			...options,
			env: {
				GIT_DIR: this.gitDir,
				...options.env
			}
		});
	}
	async ask(args) {
		const question = args.join("\0");
		const answer = this.answers.get(question) ?? await this.git(args);
		if (answer.length <= LONGEST_REMEMBERED) this.answers.set(question, answer);
		return answer;
	}
	get shallowEdges() {
		return readShallowEdges(this.gitDir);
	}
	lendTo(folder) {
		createSharedRepository({
			gitDir: join(folder, ".git"),
			alternates: [join(this.gitDir, "objects")],
			objectFormat: this.clone.objectFormat,
			shallowEdges: this.shallowEdges,
			refs: this.clone.replacements,
			settings: this.sharedSettings()
		});
	}
	async complete(wanted, signal) {
		const ids = wanted.filter((revision) => FULL_ID.test(revision));
		const found = await Promise.all(ids.map((id) => resolveCommit(this.gitDir, id)));
		const edges = this.shallowEdges;
		const absent = ids.filter((_, index) => found[index] === void 0);
		if (absent.length + edges.length === 0) return;
		this.fetchProblem = await this.fetch([...absent, ...edges], signal);
		if (this.fetchProblem && edges.length > 0 && ids.length > 0) this.fetchProblem = await this.fetch(ids, signal);
	}
	async fetch(ids, signal) {
		const deepen = this.shallowEdges.length > 0 ? ["--unshallow"] : [];
		return (await this.askRemote([
			"fetch",
			"--no-tags",
			...deepen
		], ids, signal)).problem;
	}
	async askRemote(command, refs, signal, settings = {}) {
		if (this.url === void 0) return { problem: "the clone has no remote named origin" };
		const { authorization } = this.remote;
		const config = authorization ? {
			...settings,
			[`http.${this.url}.extraheader`]: `Authorization: ${authorization}`
		} : settings;
		try {
			return { output: await this.git([
				...command,
				"--",
				this.url,
				...refs
			], {
				config,
				signal
			}) };
		} catch (error) {
			if (!(error instanceof GitError)) throw error;
			return { problem: withoutCredentials(error.message.split("\n", 1)[0] ?? "") };
		}
	}
	commitWorkingTree(head, paths) {
		const env = {
			GIT_DIR: this.gitDir,
			GIT_WORK_TREE: this.clone.root
		};
		const git = (args, options) => runGit(this.clone.root, args, {
			...options,
			env
		});
		return commitOnTop(git, head, () => git([
			"update-index",
			"--add",
			"--remove",
			"--replace",
			"-z",
			"--stdin"
		], { input: paths.join("\0") }));
	}
	commitFile(head, path, text) {
		const git = (args, options) => this.git(args, options);
		return commitOnTop(git, head, async () => {
			const blob = (await git([
				"hash-object",
				"-w",
				"--stdin"
			], { input: text })).trim();
			await git([
				"update-index",
				"--add",
				"--replace",
				"--cacheinfo",
				`100755,${blob},${path}`
			]);
		});
	}
	sharedSettings() {
		return [...this.url ? [["remote.origin.url", withoutCredentials(this.url)]] : [], ...this.clone.settings];
	}
};
async function commitOnTop(git, head, stage) {
	const config = {
		"user.name": "firstfail",
		"user.email": "firstfail@invalid",
		"commit.gpgSign": "false"
	};
	await git(["read-tree", head]);
	await stage();
	return (await git([
		"commit-tree",
		(await git(["write-tree"])).trim(),
		"-p",
		head,
		"-m",
		"Uncommitted changes"
	], { config })).trim();
}
function withoutCredentials(text) {
	return text.replace(/(https?:\/\/)[^/@\s]+@/g, "$1");
}
// src/process/disk-space.ts
const NEARLY_FULL = 2 ** 20;
const FULL_IF_IT_SAYS_SO = 256 * 2 ** 20;
function throwIfDiskIsFull(folder, log) {
	const stats = orUndefined(() => statfsSync(folder));
	if ((stats?.blocks ? stats.bavail * stats.bsize : Number.POSITIVE_INFINITY) < (NO_SPACE.test(log) ? FULL_IF_IT_SAYS_SO : NEARLY_FULL)) throw fullDiskError();
}
// src/snapshots/owned-folders.ts
const LONGEST_TEMPORARY_PARENT = 32;
const OWNER_FILE = ".firstfail-owner";
const OUR_NAMES = /^(?:firstfail-|ff)\w{6}$/;
const PROCESS_SPACE = `${hostname()} ${orUndefined(() => readlinkSync("/proc/self/ns/pid"))}`;
const inUse = new Set();
function ownedFolder(parent, prefix) {
	const path = mkdtempSync(join(realpathSync(parent), prefix));
	if (inUse.size === 0) process.once("exit", removeAllNow);
	inUse.add(path);
	writeFileSync(join(path, OWNER_FILE), `${process.pid} ${PROCESS_SPACE}`);
	const remove = async () => {
		await removeFolder(path);
		if (inUse.delete(path) && inUse.size === 0) process.off("exit", removeAllNow);
	};
	return {
		path,
		remove
	};
}
function shortTemporaryFolder() {
	const owned = (Buffer.byteLength(realpathSync(tmpdir())) > LONGEST_TEMPORARY_PARENT ? orUndefined(() => ownedFolder("/tmp", "ff")) : void 0) ?? ownedFolder(tmpdir(), "ff");
	const path = join(owned.path, "t");
	mkdirSync(path);
	return {
		...owned,
		path
	};
}
async function removeAbandonedFolders(parents) {
	for (const parent of new Set(parents)) {
		const names = (orUndefined(() => readdirSync(parent)) ?? []).filter((name) => OUR_NAMES.test(name));
		for (const path of names.map((name) => join(parent, name))) if (orUndefined(() => isAbandoned(path))) await removeFolder(path).catch(() => void 0);
	}
}
function isAbandoned(path) {
	const [, id, space] = /^(\d+) (.*)$/.exec(readFileSync(join(path, OWNER_FILE), "utf8")) ?? [];
	return lstatSync(path).uid === process.getuid?.() && space === PROCESS_SPACE && !orUndefined(() => process.kill(Number(id), 0));
}
function removeAllNow() {
	for (const path of inUse) rmSync(path, {
		recursive: true,
		force: true
	});
}
// src/context/with-store.ts
const FETCH_LIMIT_MS = 6e5;
async function withStore(options, work) {
	if (process.platform === "win32") throw new UsageError("firstfail does not run on Windows.", "Use WSL, or a Linux or macOS runner.");
	const clone = await openClone(options.repo ?? ".");
	const temporary = realpathSync(tmpdir());
	if (`${temporary}${sep}`.startsWith(clone.root + sep)) throw new UsageError("The temporary folder is inside the repository, where old commits could load its current code.", "Point TMPDIR at a folder outside it.");
	await removeAbandonedFolders([temporary, "/tmp"]);
	const { path: folder, remove } = ownedFolder(temporary, "firstfail-");
	try {
		const store = new Store(clone, join(folder, "store"), options.remote);
		const wanted = [
			options.fix,
			options.base,
			options.target,
			options.good,
			options.bad
		].filter((revision) => revision !== void 0);
		const limit = AbortSignal.timeout(FETCH_LIMIT_MS);
		await store.complete(wanted, options.signal ? AbortSignal.any([options.signal, limit]) : limit);
		return await work(store, folder);
	} catch (error) {
		if (error instanceof GitError) throwIfDiskIsFull(folder, "");
		throw asMachineError(error);
	} finally {
		await remove();
	}
}
// src/context/read-config.ts
const LARGEST_CONFIG_FILE = 1048576;
function readConfig(options) {
	return withStore(options, async (store) => configAt(store, await resolveRevision(store, options.fix ?? "HEAD"), options.configFile));
}
async function configAt(store, commit, file) {
	if (file !== void 0) return parseConfig(decodeText(await readInput(file, LARGEST_CONFIG_FILE), file), file);
	for (const read of [(path) => readFileAt(store, commit, path), (path) => inCheckout(store, path)]) {
		const texts = await Promise.all(CONFIG_PATHS.map(read));
		const found = texts.findIndex((text) => text !== void 0);
		if (found >= 0) return parseConfig(texts[found], CONFIG_PATHS[found]);
	}
	return {};
}
async function fixupAt(store, commit, configured) {
	if (configured === void 0) return void 0;
	const path = posix.normalize(configured.replaceAll("\\", "/"));
	const text = /^(?:\.\.|\.git)?\//i.test(path) ? void 0 : await readFileAt(store, commit, path) ?? await inCheckout(store, path);
	if (text !== void 0) return {
		path,
		text: withoutBom(text)
	};
	throw new UsageError(`The fixup script "${configured}" is not in the repository at the fix.`, "Commit it, or correct `fixup`: the path starts at the top of the repository.");
}
async function inCheckout(store, path) {
	const { bare, root } = store.clone;
	if (!bare) return readText(join(root, path));
	const head = await resolveCommit(root, "HEAD");
	return head && readFileAt(store, head, path);
}
// src/context/runner-settings.ts
function runnerSettingsOf(config, fix) {
	return {
		name: config.runner === void 0 ? void 0 : knownRunner(config.runner),
		args: argumentsOf(config["runner-args"] ?? []),
		cwd: config["working-directory"] === void 0 ? void 0 : knownFolder(config["working-directory"], fix)
	};
}
function knownRunner(written) {
	const known = LANGUAGES.flatMap(({ ecosystem }) => ecosystem.runners ?? []);
	const name = known.find((runner) => runner === written.toLowerCase());
	if (name) return name;
	throw new UsageError(`There is no runner named "${written}".`, `Set \`runner\` to one of ${known.join(", ")}, or set \`test\` to a command.`);
}
function argumentsOf(written) {
	if (Array.isArray(written)) return written;
	return (0, import_shell_quote.parse)(written.replace(/\s*\n\s*/g, " "), (name) => `$${name}`).map((token) => {
		if (typeof token === "string") return token;
		if ("pattern" in token) return token.pattern;
		throw new UsageError("`runner-args` holds shell syntax.", "Put that argument in quotes, or set `test` to a command.");
	});
}
function knownFolder(written, fix) {
	const folder = posix.join(written.replaceAll("\\", "/"), ".").replace(/(?<=.)\/$/, "");
	if (fix.paths.some((path) => path !== folder && isWithin(path, folder))) return folder;
	throw new UsageError(`There is no folder "${written}" at the fix.`, "Correct `working-directory`: the path starts at the top of the repository.");
}
// src/context/context.ts
const DEFAULT_STAGE_LIMIT = "5m";
const TOOLCHAINS_KIND = "toolchains-1";
const WEEK_MS = 6048e5;
const MAX_MANIFESTS = 200;
const MAX_REMEMBERED_FILES = 200;
async function openContext({ store, folder, change, config, options, workers, signal, deadline }) {
	const usersEnv = replayEnvironment(asList(config.env), store.clone.root);
	const configuredVariables = asList(config.env).map((entry) => entry.replace(/=.*/s, ""));
	const fixFolder = mkdtempSync(join(folder, "fix-"));
	const [fixup, history, changed, notes] = await Promise.all([
		fixupAt(store, change.fix, config.fixup),
		readHistory(store, [change.fix]),
		changedFiles(store, change),
		checkOut(store, change.fix, fixFolder, AbortSignal.timeout(milliseconds(DEFAULT_STAGE_LIMIT)))
	]);
	const fix = treeAt(fixFolder);
	const { script } = change;
	const requests = (script ? [{ file: script }] : options.tests ?? []).map((request) => {
		const [file = request.file] = pathsMeantBy(request.file, store, options).filter((path) => fix.has(path));
		return {
			...request,
			file
		};
	});
	const ecosystem = script ? scriptEcosystem : ecosystemOf(config);
	const named = requests.map(({ file }) => file);
	const changedPaths = changed.map(({ path }) => path);
	const classifier = await classifyPaths({
		fix,
		changed: changedPaths,
		named,
		config,
		ecosystem
	});
	const readAtBase = remembering(MAX_REMEMBERED_FILES, (path) => readFileAt(store, change.base, path));
	const overrides = {
		install: config.install,
		build: config.build,
		testBuild: config["test-build"]
	};
	const toolchainStore = config.cache === false ? join(folder, "toolchains") : cacheFolder(TOOLCHAINS_KIND);
	const toolchainsIn = (env) => installedToolchains({
		folders: [...asList(config.toolchains), ...downloadedToolchains(toolchainStore)],
		env,
		hints: process.env,
		signal: new AbortController().signal
	});
	const detectedFor = config.test === void 0 || script ? [...named, ...changedPaths] : [];
	const usersToolchains = toolchainsIn(usersEnv);
	const { env, notes: toolchainNotes } = await withNeededToolchains(usersEnv, fix, detectedFor, usersToolchains);
	const toolchains = env.PATH === usersEnv.PATH ? usersToolchains : toolchainsIn(env);
	const scripts = [
		config.test ?? [],
		...Object.values(overrides).map(asList),
		fixup?.text ?? []
	].flat();
	const machine = describeMachine(env, scripts);
	const installCache = config.cache === false ? void 0 : new InstallCache(machine, describeMachine(env, scripts, "time"));
	const fixedFiles = changedPaths.filter(classifier.isProduction);
	const manifests = fixedFiles.filter((path) => !classifier.isProductCode(path)).slice(0, MAX_MANIFESTS);
	const manifestDate = manifests.length > 0 ? await lastChangeDate(store, change.fix, manifests) : "";
	const baseDate = history.get(change.base)?.date ?? "";
	return {
		store,
		change,
		config,
		history,
		changed,
		fixedFiles,
		requests,
		mustPassAtFix: (options.isFix ?? options.fix !== void 0) && change.fix === change.head && changedPaths.some(classifier.isProductCode),
		badCommit: options.bad === void 0 ? change.head : change.base,
		withheldVariables: withheldVariables(env),
		project: {
			...classifier,
			fix,
			toolsDate: endOfWeek(Math.max(Date.parse(manifestDate) || 0, Date.parse(baseDate) || 0)),
			changed: changedPaths,
			readAtBase,
			script,
			overrides,
			runner: runnerSettingsOf(config, fix),
			ownCommands: once(() => ownCommandsOf(fix, configuredVariables)),
			toolchains
		},
		ecosystem,
		fixup,
		workspace: {
			folder,
			fixFolder,
			checkouts: new Checkouts(store, folder, fix.paths.length),
			slots: new Slots(),
			installer: new Installer(mkdtempSync(join(folder, "i")), installCache),
			workers,
			jobs: config.jobs ?? availableParallelism(),
			env,
			stageLimitMs: milliseconds(config["stage-time-limit"] ?? DEFAULT_STAGE_LIMIT),
			signal,
			deadline
		},
		machine,
		shard: options.shard,
		installCache,
		toolchainStore,
		notes: [...notes, ...toolchainNotes],
		emit: options.onEvent ?? (() => void 0)
	};
}
function pathsMeantBy(file, { clone }, options) {
	const fromFolders = [options.repo ?? ".", "."].map((folder) => relative(clone.root, resolve(folder, file)));
	return [...isAbsolute(file) ? [] : [posix.normalize(file.replaceAll("\\", "/"))], ...fromFolders];
}
function endOfWeek(time) {
	return new Date(Math.ceil(time / WEEK_MS) * WEEK_MS).toISOString();
}
function ecosystemOf(config) {
	if (config.test === void 0) return detectedEcosystem;
	const reportPath = config["report-path"];
	const implied = reportPath === void 0 ? "exit-code" : /\.tap$/i.test(reportPath) ? "tap" : "junit";
	return customEcosystem({
		command: config.test,
		report: config.report ?? implied,
		reportPath
	});
}
// src/context/with-context.ts
const DEFAULT_TIME_LIMIT = "20m";
async function withContext(request, work) {
	const { store, change, options, started } = request;
	const config = mergeConfig(await configAt(store, change.fix, options.configFile), options.config);
	const stopper = new AbortController();
	setMaxListeners(0, stopper.signal);
	const stop = () => stopper.abort();
	const deadline = started + timeLimitOf(config, options);
	const timer = setTimeout(stop, Math.max(0, deadline - performance.now()));
	options.signal?.addEventListener("abort", stop);
	if (options.signal?.aborted) stop();
	const workers = new Workers();
	try {
		const context = await openContext({
			...request,
			config,
			workers,
			signal: stopper.signal,
			deadline
		});
		await trimCaches(context.installCache);
		return await work(context).finally(() => trimCaches(context.installCache));
	} finally {
		workers.stop();
		clearTimeout(timer);
		options.signal?.removeEventListener("abort", stop);
	}
}
function timeLimitOf(config, options) {
	const isWholeReplay = config.exhaustive === true || options.shard !== void 0;
	return milliseconds(config["time-limit"] ?? (isWholeReplay ? "500h" : DEFAULT_TIME_LIMIT));
}
// src/impact/release-names.ts
const VERSION = /\d+[._]\d+|(?:^|[/@_-])[vr]\d+$/i;
const PRE_RELEASE = /\d[._-]?(?:alpha|beta|rc|cr|pre|pr|dev|next|canary|nightly|snapshot|[abm]\d)/i;
const PACKAGE_TAG = /^(?:@[^/]+\/)?(?:.*\/)?([^/@]+)[@/]v?\d+\.\d/;
const RELEASE_WORD = /(?:^|[/_-])(?:releases?|rel|stable|maint|maintenance|support|lts)(?:$|[/_-]v?\d)/i;
const VERSION_LINE = /^(?:[a-z]+[/_-])?v?\d+(?:[._](?:\d+|x))+$|^v\d+$/i;
const WORK_IN_PROGRESS = /^(?:backport|bug|bugfix|bump|chore|dependabot|feat|feature|fix|issue|pr|prepare|renovate)[/_-]/i;
function releaseTags(tags, fixedFiles) {
	const versions = tags.filter(({ name }) => VERSION.test(name));
	const packageOf = ({ name }) => RELEASE_WORD.test(name) ? void 0 : PACKAGE_TAG.exec(name)?.[1];
	const folders = new Set(fixedFiles.flatMap((path) => path.split("/")));
	const isOwn = (tag) => folders.has(packageOf(tag) ?? "");
	return versions.some(isOwn) ? versions.filter((tag) => isOwn(tag) || !packageOf(tag)) : versions;
}
function isPreRelease(tag) {
	return PRE_RELEASE.test(tag);
}
function isReleaseBranch(name) {
	return !WORK_IN_PROGRESS.test(name) && (RELEASE_WORD.test(name) || VERSION_LINE.test(name));
}
function pullRequestIn(subject) {
	const [, merged, squashed] = /^Merge pull request #([1-9]\d{0,8})\b|\(#([1-9]\d{0,8})\)$/.exec(subject) ?? [];
	return merged || squashed ? Number(merged ?? squashed) : void 0;
}
// src/impact/fix-reach.ts
async function withFixReach(finding, releases) {
	if (finding.verdict !== "fixed-by") return finding;
	const { tags, branches } = await releases.reachOf(finding.commits);
	const names = tags.map(({ name }) => name);
	const firstRelease = names.find((name) => !isPreRelease(name)) ?? names[0];
	return {
		...finding,
		fixReach: {
			...firstRelease ? { firstRelease } : {},
			releases: names,
			branchesWithout: branches.toReversed()
		}
	};
}
// src/git/copies.ts
const MAX_COMPARED_FILES = 30;
const PATCH = [
	"-p",
	"-U0",
	"--no-prefix",
	"--no-renames"
];
async function findCopiesAndReverts(store, { span, commit, paths, tips }) {
	if (paths.length === 0) return {
		copies: [],
		reverts: []
	};
	const compared = paths.slice(0, MAX_COMPARED_FILES);
	const format = "--format=%H%n%at %ae %s%n%B";
	const [own] = parseLog(await store.git([
		"log",
		"-z",
		"-1",
		format,
		commit,
		"--"
	]));
	const args = [
		"log",
		"-z",
		"--no-merges",
		"--full-history",
		`--max-age=${Number.parseInt(own?.identity ?? "0", 10)}`,
		format,
		"--stdin",
		"--",
		...compared
	];
	const entries = parseLog(await store.git(args, { input: `${tips.join("\n")}\n` })).slice(-1500);
	const byPatch = paths.length > compared.length ? void 0 : await samePatches(store, span, entries, paths);
	const copies = new Set([commit, ...byPatch?.copies ?? []]);
	const reverts = new Set(byPatch?.reverts);
	const names = ({ message }, phrase, commits) => [...message.matchAll(phrase)].some(([, id = ""]) => [...commits].some((one) => one.startsWith(id)));
	const picked = /cherry[ -]picked from(?: commit)? ([0-9a-f]{7,})/gi;
	const reverted = /This reverts commit ([0-9a-f]{7,})/gi;
	for (const entry of entries.toReversed()) if (entry.identity === own?.identity || names(entry, picked, copies) || names(entry, reverted, reverts)) copies.add(entry.commit);
	else if (names(entry, reverted, copies) || names(entry, picked, reverts)) reverts.add(entry.commit);
	return {
		copies: [...copies],
		reverts: [...reverts]
	};
}
function parseLog(log) {
	return splitOutput(log, "\0").map((record) => {
		const [commit = "", identity = "", ...message] = record.split("\n");
		return {
			commit,
			identity,
			message: message.join("\n")
		};
	});
}
async function samePatches(store, { base, fix }, entries, paths) {
	const idsOf = async (args, input) => {
		const patch = await orNothing(store.git([
			"diff-tree",
			...PATCH,
			...args,
			"--",
			...paths
		], { input }));
		const ids = patch ? await store.git(["patch-id", "--stable"], { input: patch }) : "";
		return splitOutput(ids).map((line) => line.split(" "));
	};
	const [forward, backward, others] = await Promise.all([
		idsOf([base, fix]),
		idsOf([fix, base]),
		entries.length > 0 ? idsOf(["--stdin"], entries.map(({ commit }) => `${commit}\n`).join("")) : []
	]);
	const matching = ([wanted]) => others.filter(([id]) => id === wanted?.[0]).map(([, commit = ""]) => commit);
	return {
		copies: matching(forward),
		reverts: matching(backward)
	};
}
// src/git/refs.ts
const FORMAT = "--format=%(refname) %(objecttype) %(objectname) %(*objecttype) %(*objectname)";
async function readRefs(store, isWanted, signal) {
	const isPartial = store.clone.shallowEdges.length > 0;
	if (isPartial) {
		const listing = await store.askRemote(["ls-remote", "--heads"], [], signal);
		const specs = ["tags/*", ...[...(listing.output ?? "").matchAll(/\trefs\/heads\/(.+)/g)].map(([, name = ""]) => name).filter(isWanted).slice(-50).map((name) => `heads/${name}`)].map((ref) => `+refs/${ref}:refs/${ref}`);
		const { problem } = listing.problem ? listing : await store.askRemote(["fetch", "--no-tags"], specs, signal);
		if (problem) return `Affected releases are not listed, because the tags could not be fetched: ${problem}`;
	}
	const folder = isPartial ? store.gitDir : store.clone.root;
	const under = async (prefix) => {
		const lines = await askGit(folder, [
			"for-each-ref",
			...["--sort=version:refname", "--sort=creatordate"],
			FORMAT,
			prefix
		]);
		return splitOutput(lines).flatMap((line) => {
			const commit = / commit (\w+)/.exec(line)?.[1];
			return commit ? [{
				name: line.slice(prefix.length, line.indexOf(" ")),
				commit
			}] : [];
		});
	};
	const [tags, local, remote] = await Promise.all([
		under("refs/tags/"),
		under("refs/heads/"),
		under("refs/remotes/origin/")
	]);
	return {
		tags,
		branches: [...new Map([...local, ...remote].map((ref) => [ref.name, ref])).values()].filter(({ name }) => isWanted(name))
	};
}
// src/impact/bug-spread.ts
function bugSpread(graph, { brings, cures, restores }) {
	const changes = [...new Set([
		...brings,
		...cures,
		...restores
	])];
	const after = new Map(changes.map((change) => [change, withDescendants(graph, [change])]));
	const reaches = (change, node) => after.get(change)?.[node] === 1;
	return (node) => {
		const earlier = changes.filter((change) => reaches(change, node));
		const latest = earlier.filter((change) => !earlier.some((other) => other !== change && reaches(change, other)));
		return earlier.some((change) => brings.includes(change)) && !latest.some((change) => cures.includes(change));
	};
}
// src/impact/releases.ts
const NOTHING = {
	copies: [],
	reverts: []
};
const ABOVE_ALL = "all refs";
var Releases = class {
	context;
	branchTips = new Map();
	refGraph = once(() => this.readRefGraph());
	copiesOfFix = once((refs) => this.findCopiesOfFix(tipsOf(refs)));
	constructor(context) {
		this.context = context;
	}
	async readAhead() {
		await Promise.allSettled([this.refGraph().then((refGraph) => refGraph && this.copiesOfFix(refGraph))]);
	}
	async affectedBy({ commits, isCause, start, isFixed }) {
		const refGraph = await this.refGraph();
		if (!refGraph) return {
			tags: [],
			branches: []
		};
		const { graph, tags, branches } = refGraph;
		const tips = tipsOf(refGraph);
		const [fixes, ...bugs] = await Promise.all([isFixed ? this.copiesOfFix(refGraph) : NOTHING, ...(isCause ? commits : []).map((commit) => this.findCopiesOf(commit, tips))]);
		const nodesOf = (ids) => nodesIn(graph, ids);
		const hasBug = bugSpread(graph, {
			brings: nodesOf([
				start,
				...commits,
				...bugs.flatMap(({ copies }) => copies)
			]),
			cures: nodesOf([...fixes.copies, ...bugs.flatMap(({ reverts }) => reverts)].filter((id) => id !== start)),
			restores: nodesOf(fixes.reverts)
		});
		const isAffected = ({ commit }) => nodesOf([commit]).some(hasBug);
		return {
			tags: tags.filter(isAffected),
			branches: this.withTipsKept(branches.filter(isAffected), refGraph)
		};
	}
	async reachOf(commits) {
		const refGraph = await this.refGraph();
		if (!refGraph) return {
			tags: [],
			branches: []
		};
		const { graph, tags, branches } = refGraph;
		const found = await Promise.all(commits.map((commit) => this.findCopiesOf(commit, tipsOf(refGraph))));
		const reaches = bugSpread(graph, {
			brings: nodesIn(graph, [...commits, ...found.flatMap(({ copies }) => copies)]),
			cures: nodesIn(graph, found.flatMap(({ reverts }) => reverts)),
			restores: []
		});
		const hasIt = ({ commit }) => nodesIn(graph, [commit]).some(reaches);
		const without = branches.filter((branch) => !hasIt(branch));
		return {
			tags: tags.filter(hasIt),
			branches: this.withTipsKept(without, refGraph)
		};
	}
	async allTags() {
		return (await this.refGraph())?.tags.map(({ name }) => name) ?? [];
	}
	withTipsKept(branches, { history }) {
		for (const { commit } of branches) {
			const info = history.get(commit);
			if (info) this.branchTips.set(commit, info);
		}
		return branches;
	}
	async readRefGraph() {
		const { store, workspace, change, fixedFiles, notes } = this.context;
		const refs = await readRefs(store, isReleaseBranch, workspace.signal);
		if (typeof refs === "string") {
			notes.push(refs);
			return;
		}
		const tags = releaseTags(refs.tags, fixedFiles);
		const tips = [...new Set(tipsOf({
			tags,
			branches: refs.branches
		}))];
		if (tips.length === 0) return void 0;
		const history = await readHistory(store, [...tips, `^${change.fix}`]);
		const parentsOf = (id) => id === ABOVE_ALL ? [change.fix, ...tips] : (history.get(id) ?? this.context.history.get(id))?.parents ?? [];
		return {
			tags,
			branches: refs.branches,
			history,
			graph: buildGraph(ABOVE_ALL, parentsOf)
		};
	}
	async findCopiesOf(commit, tips) {
		const { store, history, project } = this.context;
		const [base] = history.get(commit)?.parents ?? [];
		if (base === void 0) return NOTHING;
		const span = {
			base,
			fix: commit
		};
		const paths = (await changedFiles(store, span)).map(({ path }) => path).filter(project.isProduction);
		return findCopiesAndReverts(store, {
			span,
			commit,
			paths,
			tips
		});
	}
	async findCopiesOfFix(tips) {
		const { store, change, fixedFiles: paths } = this.context;
		const range = [change.fix, `^${change.base}`];
		const commit = (await store.git([
			"rev-list",
			"-1",
			"--no-merges",
			...range,
			"--",
			...paths.slice(0, 200)
		])).trim() || change.fix;
		const { copies, reverts } = await findCopiesAndReverts(store, {
			span: change,
			commit,
			paths,
			tips
		});
		return {
			copies: [change.fix, ...copies],
			reverts
		};
	}
};
function tipsOf({ tags, branches }) {
	return [...tags, ...branches].map(({ commit }) => commit);
}
function nodesIn(graph, commits) {
	return commits.flatMap((commit) => graph.nodeOf.get(commit) ?? []);
}
// src/verdict/judge.ts
function signatureIn(result) {
	if (result?.status === "failed") return result.signatures[0];
	return result?.status === "aborted" ? result.signature : void 0;
}
function judge(result, bug) {
	if (result.status === "passed") return {
		outcome: "pass",
		symptom: "pass"
	};
	if (result.status === "not-run") return untestable(result.stage, result.cause);
	const signatures = result.status === "failed" ? result.signatures : [result.signature];
	const first = signatures[0];
	const known = bug ? [bug.signature, ...bug.otherSignatures ?? []] : [];
	const match = signatures.find((one) => known.some((other) => sameFailure(one, other, bug?.textVaries)));
	if (match) return {
		outcome: "fail",
		symptom: "bug",
		message: match.message
	};
	const lack = first.kind === "missing-api" ? { lacksApi: true } : {};
	if (result.status === "aborted") return {
		...untestable(result.stage, first.message),
		...lack
	};
	if (!bug) return {
		outcome: "fail",
		symptom: "bug",
		message: first.message
	};
	if (first.kind === "timeout") return untestable("run", first.message);
	return {
		outcome: "fail-differently",
		symptom: `${first.testLine} ${first.text}`,
		message: first.message,
		...lack
	};
}
function isClear(judgement) {
	return judgement?.outcome === "pass" || judgement?.outcome === "fail";
}
function worstOutcome(outcomes) {
	return [
		"fail",
		"fail-differently",
		"untestable",
		"pass"
	].find((outcome) => outcomes.includes(outcome)) ?? "untestable";
}
function untestable(stage, cause) {
	return {
		outcome: "untestable",
		symptom: `${stage} ${comparable(firstLine(cause))}`,
		stage,
		message: cause
	};
}
// src/probe/schedule/speculative-probe.ts
function speculate(start) {
	const stopper = new AbortController();
	const { signal } = stopper;
	let release = () => void 0;
	const isWanted = new Promise((resolve, reject) => {
		release = resolve;
		signal.addEventListener("abort", () => reject(signal.reason));
	});
	const result = start({
		signal,
		isWanted
	});
	const settled = Promise.allSettled([isWanted, result]).then(() => {
		probe.isOver = true;
	});
	const cancel = () => {
		stopper.abort();
		return settled;
	};
	const probe = {
		result,
		isOver: false,
		release,
		cancel
	};
	return probe;
}
// src/verdict/file-results.ts
const ERROR_LINES = [
	/^(?!\s*(?:at|throw) ).{0,60}?\b\w*(?:Error|Exception)\b(?: \[\w+\])?:/m,
	/^[^\w\n]*(?:npm error|error\b|fatal\b|ERR_\w+)/im,
	/^.{0,300}(?:\berror\b.{0,12}:|: not found$)/m
];
function fileResultsOf(report, ending, context) {
	const tests = new Map();
	const occurrences = new Map();
	for (const result of report.results) {
		const title = result.path.join(" > ");
		const occurrence = (occurrences.get(title) ?? 0) + 1;
		occurrences.set(title, occurrence);
		tests.set(occurrence > 1 ? `${title} #${occurrence}` : title, {
			selector: result.selector ?? result.path,
			result: testResultOf(result, report.error, ending, context)
		});
	}
	return {
		tests,
		unreported: unreported(report, ending, context)
	};
}
function errorIn(log) {
	const text = withoutColour(log).trim();
	const start = ERROR_LINES.map((pattern) => text.search(pattern)).find((index) => index >= 0);
	if (start === void 0) return text.split("\n").filter((line) => !/^\s*(?:at |$)/.test(line)).slice(-4).join("\n").slice(-600);
	return (text.slice(start).trim().split(/\n\s*\n/, 1)[0] ?? "").split("\n").slice(0, 14).join("\n");
}
function testResultOf(result, error, ending, context) {
	if (result.status === "passed") return { status: "passed" };
	if (result.status === "skipped") {
		if (error) return {
			status: "aborted",
			stage: "run",
			signature: signatureOf(error, context)
		};
		return {
			status: "not-run",
			stage: "run",
			cause: "The test was skipped."
		};
	}
	const signatures = result.failures.map((failure) => signatureOf(failure, context));
	if (signatures.length > 0) return {
		status: "failed",
		signatures
	};
	if (result.isExitCode) return {
		status: "failed",
		signatures: [exitSignature(ending.exitCode, ending.log, context.root)]
	};
	const output = readable(errorIn(ending.log), context.root);
	return {
		status: "failed",
		signatures: [plainSignature("exit-code", output || `Exit code ${ending.exitCode}.`)]
	};
}
function unreported(report, ending, context) {
	if (ending.timedOut) return {
		status: "aborted",
		stage: "run",
		signature: plainSignature("timeout", "The test did not finish in time.")
	};
	if (!report.error && (ending.exitCode === 0 || report.results.some(({ status }) => status === "failed"))) return {
		status: "not-run",
		stage: "run",
		cause: "The runner ended without reporting this test."
	};
	const fallback = `The runner ended with exit code ${ending.exitCode ?? "none"} before reporting this test.`;
	const signature = signatureOf(report.error ?? {
		message: errorIn(ending.log) || fallback,
		stack: ""
	}, context);
	const isLoadError = report.results.length === 0 && (report.error !== void 0 || /Error\b/.test(signature.message));
	const text = report.error ? signature.text : comparable(firstLine(signature.message));
	const loadStage = isSourceAtFault(signature, `${report.error?.message}\n${ending.log}`, context) ? "source-build" : "test-build";
	return {
		status: "aborted",
		stage: isLoadError ? loadStage : "run",
		signature: {
			...signature,
			text
		}
	};
}
function isSourceAtFault({ kind, message }, output, { root, isTestSide }) {
	const path = /^[^\s:'")]+/.exec(output.split(`${root}/`)[1] ?? "")?.[0];
	return kind !== "missing-api" && /Syntax|[Pp]arse|Transform/.test(message) && path !== void 0 && !isTestSide(path);
}
// src/snapshots/run-tests.ts
const LARGEST_REPORT = 67108864;
async function runTestFile(snapshot, recipe, request) {
	const { root } = snapshot;
	const { file, selectors, titles, timeLimitMs, isTestSide } = request;
	const plan = recipe.run({
		file,
		selectors,
		titles,
		root,
		scratch: snapshot.scratch()
	});
	const stale = reportFiles(plan.reportPath).map((path) => [path, null]);
	writeFiles(root, {
		...Object.fromEntries(stale),
		...plan.files
	});
	const env = {
		...snapshot.shell.env,
		...snapshot.testHome()
	};
	const ending = await runIn({
		...snapshot.shell,
		env,
		timeLimitMs
	}, plan.command);
	throwIfDiskIsFull(root, ending.exitCode === 0 ? "" : ending.log);
	if (ending.neverStarted) return {
		tests: new Map(),
		unreported: {
			status: "not-run",
			stage: "run",
			cause: ending.log
		},
		log: ending.log
	};
	const written = reportFiles(plan.reportPath).map((path) => readText(path, LARGEST_REPORT) ?? "");
	const report = plan.read(written.length > 0 ? written : [ending.stdout], ending.exitCode);
	const read = (path) => readText(join(root, path));
	return {
		...fileResultsOf(report, ending, {
			root,
			testFile: file,
			isTestSide,
			read
		}),
		log: ending.log
	};
}
function reportFiles(pattern) {
	if (pattern === void 0) return [];
	if (existsSync(pattern)) return [pattern];
	const { base, glob } = import_picomatch.default.scan(pattern);
	if (!glob || !existsSync(base)) return [];
	const matches = (0, import_picomatch.default)(glob, { dot: true });
	return treeAt(base).paths.filter((path) => matches(path)).map((path) => join(base, path));
}
// src/probe/test-run.ts
const MAX_RUN_ALONE = 8;
const NOT_RUN = {
	status: "not-run",
	stage: "run"
};
async function runTests(snapshot, recipe, request) {
	const started = performance.now();
	const files = new Map();
	let log = "";
	const runFile = async (file, targets) => {
		const selectors = targets?.map(({ selector }) => selector);
		const { log: output, ...results } = await runTestFile(snapshot, recipe, {
			...request,
			file,
			selectors
		});
		log += output;
		return results;
	};
	for (const file of request.files) {
		const targets = request.targets.filter((target) => target.file === file);
		const { tests, unreported } = await runFile(file, request.filtered ? targets : void 0);
		const ranAlone = request.filtered && targets.length === 1;
		const didNotLoad = unreported.status === "aborted" && unreported.stage !== "run";
		const missing = ranAlone || didNotLoad ? [] : targets.filter(({ name }) => !tests.has(name));
		for (const target of missing.slice(0, MAX_RUN_ALONE)) {
			const alone = await runFile(file, [target]);
			tests.set(target.name, alone.tests.get(target.name) ?? {
				...target,
				result: alone.unreported
			});
		}
		const cause = "Too many tests went unreported to run each alone.";
		files.set(file, {
			tests,
			unreported: missing.length > MAX_RUN_ALONE ? {
				...NOT_RUN,
				cause
			} : unreported
		});
	}
	const run = {
		files,
		stages: []
	};
	const ok = (request.targets.length > 0 ? request.targets : reportedTests(run)).some((target) => ["passed", "failed"].includes(resultIn(run, target).status));
	return {
		files,
		stages: [snapshot.recordOf("run", {
			ok,
			log
		}, started)]
	};
}
function resultIn(run, { file, name }) {
	const results = run.files.get(file);
	const stopped = {
		...NOT_RUN,
		cause: "The test was not run.",
		...run.stop
	};
	return results?.tests.get(name)?.result ?? results?.unreported ?? stopped;
}
function judgeIn(run, target) {
	return judge(resultIn(run, target), target.bug);
}
function reportedTests(run) {
	return [...run.files].flatMap(([file, { tests }]) => [...tests].map(([name, { selector }]) => ({
		file,
		name,
		selector
	})));
}
function symptomsIn(run, targets) {
	return targets.map((target) => judgeIn(run, target).symptom).join("\n");
}
function timedOut(run, watched) {
	const unreported = [...run.files.values()].map((file) => file.unreported);
	return [...watched.map((target) => resultIn(run, target)), ...unreported].some((result) => signatureIn(result)?.kind === "timeout");
}
// src/process/all-done.ts
async function allDone(items, jobs, work) {
	const limit = pLimit(jobs);
	return (await Promise.allSettled(items.map((item) => limit(work, item)))).map((result) => {
		if (result.status === "rejected") throw result.reason;
		return result.value;
	});
}
// src/transplant/declared-tests.ts
const keywords = (kind) => LANGUAGES.flatMap(({ syntax }) => syntax.keywords[kind] ?? []).join("|");
const FUNCTION = new RegExp(String.raw`^(\s*)(?:[^'"/]*?\s)?(?:${keywords("test")})\s+(?:\([^)]*\)\s*)?([\p{L}\p{N}_$]+)\s*[(<[]`, "u");
const HOLDER = new RegExp(String.raw`\b(?:${keywords("group")})\s+([\p{L}\p{N}_]+)`, "u");
const TITLED = /^\s*(?:it|test|specify)(?:\.\w+)?\(\s*(['"`])([^'"`\\$]+)\1/;
const WORD = /[\p{L}\p{N}_]+/gu;
function declarationFinder(lines) {
	const functions = functionsIn(lines);
	const functionNames = new Set(functions.map(({ name }) => name));
	const holders = lines.flatMap((text, index) => {
		const name = HOLDER.exec(text)?.[1];
		return name === void 0 ? [] : [{
			name,
			line: index + 1
		}];
	});
	return (testName) => {
		const parts = testName.split(" > ").flatMap((part) => part.replace(/[[(/].*| #\d+$/s, "").split(/::|[.#$]/));
		const depth = parts.findLastIndex((part) => functionNames.has(part));
		const namesakes = functions.filter(({ name }) => name === parts[depth]).map(({ line }) => line);
		const holderName = parts[depth - 1]?.match(WORD)?.at(-1);
		const holder = holders.find(({ name }) => name === holderName);
		const own = holder && namesakes.find((line) => line > holder.line);
		return own ? [own] : namesakes;
	};
}
function titlesAround(ranges, lines) {
	const titles = lines.map((text) => TITLED.exec(text)?.[2]);
	if (!titles.some(Boolean)) for (const { name, line } of functionsIn(lines)) titles[line - 1] = name;
	const found = ranges.flatMap(({ start, count }) => [titles.slice(0, start).findLast(Boolean), ...titles.slice(start, start + count - 1)]);
	return [...new Set(found)].filter((title) => title !== void 0);
}
function functionsIn(lines) {
	const found = [];
	let previous = -1;
	for (const [index, text] of lines.entries()) {
		const [, indent, name] = FUNCTION.exec(text.slice(0, 300)) ?? [];
		if (name === void 0) continue;
		const marked = lines.slice(previous + 1, index).findIndex((above) => above.startsWith(`${indent}@`) || above.startsWith(`${indent}#[`));
		found.push({
			name,
			line: (marked < 0 ? index : previous + 1 + marked) + 1
		});
		previous = index;
	}
	return found;
}
// src/transplant/candidate-tests.ts
const MAX_READERS = 5;
const TOP_LEVEL_VARIABLE = /^(?:(?:export|const|let|var|static) )*(\w+)\s*(?::[^=]*)?=.*[[{(]\s*$/;
function readersOf(path, project, testFiles) {
	const snapshotOwner = path.replace(/__snapshots__\/(.+)\.snap$/, "$1");
	if (snapshotOwner !== path) return testFiles.filter((file) => file === snapshotOwner);
	const root = project.testRootOf(path) ?? posix.dirname(path);
	const folders = posix.relative(posix.dirname(root), posix.dirname(path)).split("/");
	const stem = stemOf(path);
	const hasNamesake = project.fix.paths.some((other) => project.isProductCode(other) && stemOf(other) === stem && project.isCodeFile(path));
	const ranks = [
		[posix.basename(path)],
		[hasNamesake ? `/${folders.at(-1)}/${stem}` : `/${stem}`],
		folders.slice(1).map((_, index) => folders.slice(index + 1).join("/")),
		...folders.slice(1, -1).reverse().map((name) => [name]),
		folders.slice(0, 1).filter((name) => !/^tests?$/.test(name))
	];
	const nearby = testFiles.filter((file) => !project.testRootOf(path) || isWithin(file, posix.dirname(root)));
	const naming = (cue) => nearby.filter((file) => {
		const text = project.fix.read(file) ?? "";
		return [
			"/",
			"'",
			"\"",
			"`"
		].some((end) => text.includes(cue + end)) && (cue.startsWith("/") || mentions$1(text, cue));
	});
	for (const cues of ranks) {
		const readers = new Set(cues.flatMap(naming));
		if (readers.size > 0) return [...readers].slice(0, MAX_READERS);
	}
	return [];
}
function testsListedIn(path, lines, project, testFiles) {
	const names = [...lines.matchAll(/(['"])([^'"\n]{5,200})\1/g)].map(([, , name = ""]) => name.replace(/\[.*/, "").split("::").at(-1) ?? "");
	const declares = (file) => {
		const source = (project.fix.read(file) ?? "").split("\n");
		const declarationsOf = declarationFinder(source);
		return names.some((name) => declarationsOf(name).length > 0 || name.includes(" ") && linesNaming(name, source).length > 0);
	};
	return testFiles.filter((file) => names.length > 0 && isWithin(file, posix.dirname(path))).filter(declares).slice(0, MAX_READERS);
}
function touchedTests(candidate, source, names) {
	const lines = source.split("\n");
	const changed = candidate.changedLines.flatMap(({ start, count }) => [{
		first: start,
		last: start + count - 1
	}, ...usesOfTableAt(start, lines).map((line) => ({
		first: line,
		last: line
	}))]);
	const declarationsOf = declarationFinder(lines);
	const located = names.map((name) => ({
		name,
		quoted: linesNaming(titleOf(name), lines),
		declared: declarationsOf(name)
	}));
	const ownersAmong = (starts) => {
		const sorted = starts.toSorted((a, b) => a - b);
		return new Set(changed.flatMap(({ first, last }) => [sorted.findLast((line) => line <= first), ...sorted.filter((line) => line >= first && line <= last)]));
	};
	const titles = ownersAmong(located.flatMap(({ quoted, declared }) => [...quoted, ...declared]));
	const functions = ownersAmong(located.flatMap(({ declared }) => declared));
	const stems = candidate.dataFiles.flatMap((path) => [stemOf(path), posix.basename(posix.dirname(path))]);
	const byFile = names.filter((name) => candidate.dataFiles.some((path) => mentions$1(name, stemOf(path))));
	const byData = byFile.length > 0 ? byFile : names.filter((name) => stems.some((stem) => mentions$1(name, stem)));
	const byLines = located.filter(({ name, quoted, declared }) => quoted.some((line) => titles.has(line)) || (quoted.length === 0 || !name.includes(" > ")) && declared.some((line) => functions.has(line))).map(({ name }) => name);
	const generated = changed.length > 0 ? located.filter(({ quoted, declared }) => quoted.length + declared.length === 0) : [];
	const touched = new Set([
		...byLines,
		...byData,
		...generated.map(({ name }) => name)
	]);
	return touched.size > 0 ? names.filter((name) => touched.has(name)) : [...names];
}
function testsNamed(wanted, names) {
	const spaced = (name) => ` ${name.replaceAll(" > ", " ")} `;
	const separated = (name) => " > " + name.replace(/ #\d+$/, "") + " > ";
	const [, place = "", row = ""] = /^([^[]*)(.*)$/s.exec(wanted) ?? [];
	const qualified = separated(place.replace(/^(?:[a-z]\w*\.)+(?=[A-Z])/, "").replace(/::|[.#]/g, " > ") + row);
	return [
		(name) => name === wanted || separated(name).includes(separated(wanted)),
		(name) => [name, name.replace(/\[.*\]$/s, "")].some((text) => separated(text).includes(qualified)),
		(name) => separated(name).includes(separated(wanted.replaceAll(" ", "_").replaceAll("/", " > "))),
		(name) => spaced(name).endsWith(spaced(wanted)),
		(name) => spaced(name).includes(spaced(wanted)),
		(name) => name.toLowerCase().includes(wanted.toLowerCase())
	].map((matches) => names.filter(matches)).find((found) => found.length > 0) ?? [];
}
function usesOfTableAt(line, lines) {
	const start = lines.slice(0, line).findLastIndex((text) => /^\w/.test(text));
	const name = TOP_LEVEL_VARIABLE.exec(lines[start] ?? "")?.[1];
	return lines.flatMap((text, index) => name && index !== start && mentions$1(text, name) ? [index + 1] : []);
}
function titleOf(name) {
	return (name.split(" > ").at(-1) ?? "").replace(/ #\d+$/, "");
}
function linesNaming(title, lines) {
	const quoted = [
		"'",
		"\"",
		"`"
	].map((quote) => quote + title.replaceAll(quote, `\\${quote}`) + quote);
	return lines.flatMap((line, index) => quoted.some((text) => line.includes(text)) ? [index + 1] : []);
}
// src/hunt/select/list-tests.ts
const HANG_FACTOR = 6;
const MIN_HANG_LIMIT_MS = 1e4;
const MIN_BRIEF_LIMIT_MS = 3e3;
const MAX_TITLES = 60;
async function listTests(context, plan, byHarness, reach = "whole-files") {
	let best;
	let fullerStop;
	const left = [...byHarness];
	for (let probers = left.shift(); probers; probers = left.shift()) {
		const titles = probers.harness.exitCodeOnly ? void 0 : titlesIn(plan);
		const guessed = reach === "touched-first" && !best && !probers.harness.exitCodeOnly ? titlesTouched(context, plan) : void 0;
		const narrowed = guessed ? asGuessed(await runAtFix(context, plan, probers, guessed)) : titles && await runAtFix(context, plan, probers, titles);
		const listing = narrowed && isEnough(narrowed, plan) ? narrowed : await runWholeAtFix(context, plan, probers);
		const improves = !best || scoreOf(listing) > scoreOf(best);
		best = improves ? listing : best;
		fullerStop = improves ? void 0 : fullerStop ?? listing.run.stop;
		if (loadsAll(listing, plan) && (touchedWith(listing, "passed").length > 0 || !improves) || listing.run.stop?.stage === "fixup") break;
		const errors = errorsIn(listing);
		const remedy = left.findIndex(({ harness }) => errors.some((error) => harness.mends?.(error)));
		if (remedy > 0) left.unshift(...left.splice(remedy, 1));
	}
	const isFixupBroken = best?.run.stop?.stage === "fixup";
	const chosen = {
		...best,
		fullerStop: best?.run.stop ? void 0 : fullerStop,
		untried: left.filter(({ harness }) => harness.ownWay && !isFixupBroken)
	};
	for (const candidate of plan.candidates) checkNames(candidate, chosen.run);
	return chosen;
}
function touchedWith({ run, touched }, status) {
	return touched.filter((target) => resultIn(run, target).status === status);
}
async function runWholeAtFix(context, plan, probers) {
	const whole = await runAtFix(context, plan, probers);
	const reported = reportedTests(whole.run);
	const titles = plan.candidates.flatMap((candidate) => titlesChangedIn(context, candidate));
	const narrowed = !probers.harness.exitCodeOnly && context.requests.length === 0 && reported.some((test) => resultIn(whole.run, test).status === "failed") && titles.some((title) => !reported.some(({ name }) => name.includes(title))) ? await runAtFix(context, plan, probers, titles) : void 0;
	return narrowed && touchedWith(narrowed, "passed").length > 0 ? narrowed : whole;
}
async function runAtFix(context, plan, probers, titles) {
	const limitMs = context.workspace.stageLimitMs;
	const open = {
		variant: void 0,
		filtered: true,
		hangLimitsMs: {
			filtered: limitMs,
			whole: limitMs,
			brief: limitMs
		},
		accepts: async () => true
	};
	const targets = probers.harness.exitCodeOnly ? plan.candidates.flatMap(namedTargets) : [];
	const request = {
		commit: context.change.fix,
		purpose: "control",
		targets,
		titles
	};
	const { runs, recipe } = await probers.proberWith(open)({
		...request,
		filtered: targets.length > 0
	});
	const [run] = runs;
	const isNarrowed = titles !== void 0;
	const runMs = (run.stages.at(-1)?.seconds ?? 0) * 1e3;
	const atLeast = (leastMs) => Math.min(limitMs, Math.max(leastMs, runMs * HANG_FACTOR));
	const [filtered, brief] = [atLeast(MIN_HANG_LIMIT_MS), atLeast(MIN_BRIEF_LIMIT_MS)];
	const hangLimitsMs = {
		filtered,
		whole: isNarrowed ? limitMs : filtered,
		brief
	};
	return {
		probers,
		settings: {
			...open,
			variant: recipe?.variant,
			hangLimitsMs
		},
		run,
		isNarrowed,
		untried: [],
		...classify(context, plan, run)
	};
}
function titlesIn({ candidates }) {
	const titles = candidates.flatMap((candidate) => candidate.names.length > 0 ? candidate.names : [""]).map((name) => name.replace(/\[.*| #\d+$/s, "")).map((name) => name.split(/ > |::/).at(-1) ?? "");
	return titles.every((title) => /^\w/.test(title)) ? titles : void 0;
}
function titlesTouched(context, { candidates }) {
	const byFile = candidates.map((one) => [...titlesChangedIn(context, one), ...one.dataFiles.map(stemOf)]);
	return context.requests.length === 0 && byFile.every(({ length }) => length > 0) && byFile.flat().length <= MAX_TITLES ? [...new Set(byFile.flat())] : void 0;
}
function asGuessed(listing) {
	const touched = listing.touched.filter((test) => resultIn(listing.run, test).status !== "not-run");
	return {
		...listing,
		touched,
		isGuessed: touched.length > 0
	};
}
function titlesChangedIn({ project }, { file, changedLines }) {
	return titlesAround(changedLines, project.fix.read(file)?.split("\n") ?? []);
}
function isEnough(listing, { candidates }) {
	const { run, touched } = listing;
	const isUnbuilt = ({ unreported }) => unreported.status === "aborted" && unreported.stage === "source-build";
	if (run.stop || [...run.files.values()].every(isUnbuilt)) return true;
	const reported = touched.map(({ name }) => name);
	const hasAll = candidates.flatMap(({ names }) => names).every((name) => testsNamed(name, reported).length > 0);
	const passing = touchedWith(listing, "passed");
	const hasEachFile = candidates.every(({ file }) => passing.some((test) => test.file === file));
	return hasAll && hasEachFile && passing.length === touched.length;
}
function namedTargets({ file, names }) {
	if (names.length === 0) return [{
		file,
		name: "",
		selector: []
	}];
	return names.map((name) => ({
		file,
		name,
		selector: [name]
	}));
}
function classify({ project }, plan, run) {
	const reported = reportedTests(run);
	const parts = plan.candidates.map((candidate) => {
		const own = reported.filter(({ file }) => file === candidate.file);
		const names = own.map(({ name }) => name);
		const isNamed = candidate.names.length > 0;
		const meant = new Set(isNamed ? candidate.names.flatMap((wanted) => testsNamed(wanted, names)) : touchedTests(candidate, project.fix.read(candidate.file) ?? "", names));
		const touched = own.filter(({ name }) => meant.has(name));
		return {
			eligible: isNamed ? touched : own,
			touched
		};
	});
	return {
		eligible: parts.flatMap(({ eligible }) => eligible),
		touched: parts.flatMap(({ touched }) => touched)
	};
}
function checkNames({ file, names }, run) {
	const results = run.files.get(file);
	const reported = [...results?.tests.keys() ?? []];
	const unknown = names.find((wanted) => testsNamed(wanted, reported).length === 0);
	if (unknown === void 0 || reported.length === 0 || results?.unreported.status === "aborted") return;
	const quoted = reported.map((name) => `"${name}"`);
	throw new UsageError(`${file} has no test named "${unknown}".`, `Its tests are ${listSome(quoted, 10)}.`);
}
function scoreOf(listing) {
	const [passed, failed] = [touchedWith(listing, "passed"), touchedWith(listing, "failed")];
	return 2 * passed.length + failed.length - (listing.run.stop ? 1 : 0) - (lacksModule(listing) ? .5 : 0);
}
function loadsAll(listing, { files }) {
	return !lacksModule(listing) && files.every((file) => (listing.run.files.get(file)?.tests.size ?? 0) > 0);
}
function lacksModule({ run, touched }) {
	return touched.some((target) => /Cannot find (?:module|package)/.test(signatureIn(resultIn(run, target))?.message ?? ""));
}
function errorsIn({ run, touched }) {
	const wholeFiles = [...run.files.keys()].map((file) => ({
		file,
		name: ""
	}));
	return [...touched, ...wholeFiles].flatMap((test) => judgeIn(run, test).message ?? []);
}
// src/hunt/baseline/controls.ts
const CONTROL_RUNS = 3;
function beginControls({ change }, listing) {
	const { probers, settings } = listing;
	const tests = (change.base === change.fix ? [] : touchedWith(listing, "passed")).map((target) => ({
		...target,
		start: change.base,
		fix: change.fix
	}));
	const request = {
		commit: change.fix,
		targets: tests,
		variant: settings.variant,
		runs: CONTROL_RUNS - countedAtFix(listing).length
	};
	const atFix = tests.length > 0 && probers.jobs > 1 ? speculate((speculation) => probers.proberWith(settings)({
		...request,
		purpose: "control",
		speculation
	})) : void 0;
	const cancelAndThrow = async (error) => {
		await atFix?.cancel();
		throw error;
	};
	return {
		listing,
		tests,
		atFix,
		cancelAndThrow
	};
}
async function runControls(context, selection, headStart) {
	const { listing, baseRuns, ranWhole } = selection;
	const wasForeseen = listing === headStart.listing && isSameList$1(selection.tests, headStart.tests);
	const tests = wasForeseen ? headStart.tests : selection.tests.map((test) => ({ ...test }));
	for (const test of tests) learnBug(test, test.fix ? baseRuns : []);
	let controls = {
		context,
		probers: listing.probers,
		settings: listing.settings,
		tests
	};
	if (!wasForeseen) await headStart.atFix?.cancel();
	const first = afterSelection(controls, selection, wasForeseen ? headStart.atFix : void 0);
	let runs = await undisturbed(controls, await first);
	if (!listing.probers.harness.exitCodeOnly && tests.some((test) => !behaves(test, runs))) {
		controls = {
			...controls,
			settings: {
				...controls.settings,
				filtered: false
			}
		};
		runs = await undisturbed(controls, await runAtControls(controls, CONTROL_RUNS));
		if (ranWhole && tests.some((test) => test.fix)) runs.get(context.change.base)?.unshift(...baseRuns);
	}
	for (const test of tests) learnBug(test, runs.get(test.start) ?? []);
	return {
		controls,
		runs
	};
}
function runAtControls(controls, runs, variant) {
	return atEachControl(controls, (commit) => runAt(controls, commit, runs, variant));
}
function controlCommits({ fix, start }) {
	return fix ? [fix, start] : [start];
}
function isSameList$1(selected, foreseen) {
	const isForeseen = (test, index) => test.fix !== void 0 && isSameTest(test, foreseen[index]);
	return selected.length === foreseen.length && selected.every(isForeseen);
}
function afterSelection(controls, { listing, baseRuns, ranWhole }, atFix) {
	const { fix, base } = controls.context.change;
	atFix?.release();
	return atEachControl(controls, async (commit) => {
		const earlier = commit === fix ? countedAtFix(listing) : commit === base ? baseRuns.slice(0, 1) : [];
		const runs = commit === fix && atFix ? (await atFix.result).runs : await runAt(controls, commit, CONTROL_RUNS - earlier.length);
		const all = [...earlier, ...runs];
		const wasControl = commit !== fix && !ranWhole && touchedWith(listing, "passed").length === controls.tests.length;
		return earlier.length === 0 || wasControl || isSteadyAt(controls, commit, all) ? all : [...runs, ...await runAt(controls, commit, earlier.length)];
	});
}
function countedAtFix({ run }) {
	return run.isOutdated ? [] : [run];
}
function isSteadyAt({ tests }, commit, runs) {
	const always = (outcome, test) => runs.every((run) => judgeIn(run, test).outcome === outcome);
	return tests.every((test) => (test.fix !== commit || always("pass", test)) && (test.start !== commit || always("fail", test)));
}
async function undisturbed(controls, runs) {
	if ([...runs].every(([commit, own]) => isSteadyAt(controls, commit, own)) || ![...runs.values()].flat().some(({ tookShortcut }) => tookShortcut)) return runs;
	controls.probers.isolation.forbidOverlap();
	return runAtControls(controls, 6);
}
async function atEachControl({ probers, tests }, runsAt) {
	const commits = [...new Set(tests.flatMap(controlCommits))];
	const entryFor = async (commit) => [commit, await runsAt(commit)];
	return new Map(await allDone(commits, probers.jobs, entryFor));
}
async function runAt({ probers, settings, tests }, commit, runs, variant = settings.variant) {
	return (await probers.proberWith(settings)({
		commit,
		purpose: "control",
		targets: tests,
		variant,
		runs
	})).runs;
}
function behaves(test, runs) {
	const passes = !test.fix || runs.get(test.fix)?.some((run) => resultIn(run, test).status === "passed");
	const fails = runs.get(test.start)?.some((run) => signatureIn(resultIn(run, test)));
	return passes === true && fails === true;
}
function learnBug(test, runs) {
	const signatures = runs.flatMap((run) => signatureIn(resultIn(run, test)) ?? []);
	const countLike = (signature, textVaries) => signatures.filter((other) => sameFailure(signature, other, textVaries)).length;
	const [signature] = signatures.toSorted((a, b) => countLike(b, false) - countLike(a, false));
	if (signature) test.bug = {
		signature,
		textVaries: countLike(signature, true) > countLike(signature, false)
	};
}
// src/verdict/repeats.ts
const RUNS_TO_OUTVOTE = 8;
const RUNS_TO_MEASURE = 20;
const CHANCE_OF_FALSE_PASS = .001;
const RATE_MARGIN = .7;
function runsForPass(rate) {
	return Math.ceil(Math.log(CHANCE_OF_FALSE_PASS) / Math.log(1 - rate * RATE_MARGIN));
}
function settle(outcomes, passesNeeded) {
	if (outcomes.at(-1) === "untestable") return settled("untestable");
	const runs = outcomes.filter((outcome) => outcome !== "untestable");
	const count = (outcome) => runs.filter((run) => run === outcome).length;
	const [commonest] = runs.toSorted((a, b) => count(b) - count(a));
	const odd = runs.length - count(commonest);
	const after = (total, settlement) => runs.length < total ? {
		state: "needs-runs",
		runs: total - runs.length
	} : settlement;
	if (passesNeeded > 1) {
		if (count("fail") >= 2 || commonest === "fail" && odd === 0) return settled("fail");
		if (count("pass") === 0) return settled("fail-differently");
		return after(passesNeeded * (1 + count("fail")), settled(commonest));
	}
	if (odd === 0) return settled(commonest);
	if (odd === 1) return after(RUNS_TO_OUTVOTE, settled(commonest));
	if (count("fail") < 2) return after(RUNS_TO_OUTVOTE, settled("fail-differently"));
	return after(RUNS_TO_MEASURE, {
		state: "intermittent",
		rate: count("fail") / runs.length
	});
}
function settled(outcome) {
	return {
		state: "settled",
		outcome
	};
}
// src/hunt/baseline/verify-variant.ts
function variantVerifier(controls) {
	const verdicts = new Map();
	return (variant) => {
		const verdict = verdicts.get(variant) ?? verify(controls, variant);
		verdicts.set(variant, verdict);
		return verdict;
	};
}
async function verify(controls, variant) {
	const runs = await runAtControls(controls, 1, variant);
	const runAt = (commit) => runs.get(commit)?.[0];
	const holds = (test) => {
		const { outcome, lacksApi } = judgeIn(runAt(test.start), test);
		if (test.fix === void 0) return outcome === "fail";
		return (outcome === "fail" || outcome === "fail-differently" && !lacksApi) && resultIn(runAt(test.fix), test).status === "passed";
	};
	if (!controls.tests.every(holds)) return false;
	for (const test of controls.tests) {
		const signature = signatureIn(resultIn(runAt(test.start), test));
		if (test.bug && signature) test.bug.otherSignatures = [...test.bug.otherSignatures ?? [], signature];
	}
	return true;
}
// src/hunt/baseline/verified-suite.ts
async function verifySuite(context, selection, headStart) {
	const { controls, runs } = await runControls(context, selection, headStart);
	return new VerifiedSuite(controls, runs, selection.listing.run);
}
var VerifiedSuite = class {
	controlRuns;
	listingRun;
	tests;
	variant;
	needsNeighbours;
	probe;
	probers;
	isCached;
	fix;
	constructor(controls, controlRuns, listingRun) {
		this.controlRuns = controlRuns;
		this.listingRun = listingRun;
		const settings = {
			...controls.settings,
			accepts: (variant) => isVerified(variant)
		};
		const isVerified = variantVerifier({
			...controls,
			settings
		});
		this.tests = controls.tests;
		this.variant = settings.variant;
		this.needsNeighbours = !settings.filtered;
		this.probe = controls.probers.proberWith(settings);
		this.probers = controls.probers;
		this.isCached = (request) => controls.probers.isCached(request, settings);
		this.fix = controls.context.change.fix;
	}
	get needsNewListing() {
		const allPass = this.tests.length > 0 && this.tests.every((test) => this.passesAtFix(test));
		return this.listingRun.isOutdated === true && !allPass;
	}
	controlRunsAt(commit) {
		return this.controlRuns.get(commit) ?? [];
	}
	passesAtFix(test) {
		const outcomes = this.controlRunsAt(this.fix).map((run) => judgeIn(run, test).outcome);
		const settlement = outcomes.length > 0 ? settle(outcomes, 1) : void 0;
		return settlement?.state === "settled" && settlement.outcome === "pass";
	}
};
// src/context/script-change.ts
const BY_SHEBANG = [[/^#!.*\bpython/, ".py"], [/^#!.*\bnode\b/, ".js"]];
async function scriptChange(store, script, options) {
	if (options.tests?.length) throw new UsageError("Both a script and a test were given.", "Choose one of them.");
	if (script.text.trim() === "" || Buffer.byteLength(script.text) > 1048576) throw new UsageError("The script is empty, or larger than 1 MiB.", "Give a short program that fails because of the bug.");
	const hasFix = options.fix !== void 0 || options.base !== void 0;
	const head = await resolveRevision(store, (hasFix ? options.fix : options.bad) ?? "HEAD");
	const base = hasFix ? (await committedChange(store, head, {
		...options,
		base: options.base ?? options.bad
	}))?.base : head;
	if (base === void 0) throw noBaseError(store);
	const { path, text } = await placed(store, head, script);
	return {
		head,
		base,
		fix: await store.commitFile(head, path, text),
		script: path
	};
}
async function placed(store, commit, script) {
	const text = withoutBom(script.text).replace(/\r\n?/g, "\n");
	const written = posix.extname(script.path);
	const extension = written.toLowerCase() || (BY_SHEBANG.find(([line]) => line.test(text))?.[1] ?? "");
	const path = script.path.slice(0, script.path.length - written.length) + extension;
	const paths = [...(await listTree(store, commit)).keys()];
	const read = (file) => readFileAt(store, commit, file);
	const own = await languageOf(path)?.placeScript?.({
		path,
		text
	}, {
		paths,
		read
	}) ?? {
		path,
		text
	};
	const isTaken = ![void 0, script.text].includes(await read(own.path));
	const name = `firstfail_${posix.basename(own.path)}`;
	return isTaken ? {
		...own,
		path: posix.join(posix.dirname(own.path), name)
	} : own;
}
// src/hunt/choose-change.ts
async function huntLikeliestChange(store, given, huntChange) {
	if (given.script) return huntChange(await scriptChange(store, given.script, given));
	const options = {
		...given,
		base: given.base ?? given.bad
	};
	const head = await resolveRevision(store, options.fix ?? "HEAD");
	const uncommitted = await workingTreeChange(store, head, options);
	if (!uncommitted) {
		const committed = await committedChange(store, head, options);
		if (!committed) throw noBaseError(store);
		return huntChange(committed);
	}
	const fromWorkingTree = await huntChange(uncommitted);
	if (fromWorkingTree.findings.some(({ commits, complete }) => commits.length > 0 || !complete) || uncommitted.base !== head || options.tests?.length) return fromWorkingTree;
	const committed = await committedChange(store, head, options);
	const fromCommit = committed && await huntChange(committed);
	return fromCommit?.findings.some(({ commits }) => commits.length > 0) ? fromCommit : fromWorkingTree;
}
async function workingTreeChange(store, head, options) {
	const named = (options.tests ?? []).flatMap(({ file }) => pathsMeantBy(file, store, options));
	if (options.fix !== void 0) {
		const committed = await Promise.all(named.map((path) => readFileAt(store, head, path)));
		const isAtHead = head === await resolveRevision(store, "HEAD").catch(() => void 0);
		if (named.length === 0 || !isAtHead || committed.some((text) => text !== void 0)) return void 0;
	}
	const globs = asList(options.config?.["test-files"] ?? (await configAt(store, head, options.configFile).catch(() => void 0))?.["test-files"]);
	const { isTestSide, isProse } = pathClassifier(globs);
	return uncommittedChange(store, head, options, (path) => (named.length > 0 ? named.includes(path) : isTestSide(path)) && !isProse(path));
}
// src/impact/likely-hunks.ts
const MAX_EXCERPTS = 3;
const LINES_AROUND = 6;
const UNDONE_LINE = 10;
const SAME_FILE = 3;
const SHARED_WORDS = 5;
const MIN_SHARE_OF_BEST = .5;
function likelyHunks(patch, { fixPatch, paths, isProduction }) {
	const fixLines = changesIn(fixPatch).flatMap(({ lines }) => lines.filter(isChanged));
	const undone = new Set(fixLines.map((line) => keyOf$2(line.startsWith("+") ? "-" : "+", line)));
	const fixWords = new Set(fixLines.flatMap(wordsOf$2));
	const scoreOf = (line) => {
		const words = wordsOf$2(line);
		if (!isChanged(line) || words.length === 0) return 0;
		const shared = words.filter((word) => fixWords.has(word)).length / (words.length + 2);
		return (undone.has(keyOf$2(line.charAt(0), line)) ? UNDONE_LINE : 0) + SHARED_WORDS * shared;
	};
	const scored = changesIn(patch).filter(({ path }) => isProduction(path)).map((change) => {
		const scores = change.lines.map(scoreOf);
		const best = scores.reduce((most, score) => Math.max(most, score), 0);
		const centre = best > 0 ? scores.indexOf(best) : change.lines.findIndex(isChanged);
		return {
			score: best + (paths.includes(change.path) ? SAME_FILE : 0),
			excerpt: around(change, centre)
		};
	}).sort((a, b) => b.score - a.score);
	const least = (scored[0]?.score ?? 0) * MIN_SHARE_OF_BEST;
	return scored.filter(({ score }) => score >= least && (score > 0 || scored.length <= MAX_EXCERPTS)).slice(0, MAX_EXCERPTS).map(({ excerpt }) => excerpt);
}
function changesIn(patch) {
	return patch.split(/^diff --git .*\n/m).flatMap((file) => {
		const path = (/^\+\+\+ b\/(.*?)\t?$/m.exec(file) ?? /^--- a\/(.*?)\t?$/m.exec(file))?.[1];
		const start = file.search(/^@@ /m);
		if (path === void 0 || start < 0) return [];
		return parsePatch(file.slice(start)).flatMap((parsed) => parsed.hunks).map(({ newStart, lines }) => ({
			path,
			line: newStart,
			lines: lines.filter((line) => !line.startsWith("\\"))
		}));
	});
}
function around({ path, line, lines }, centre) {
	const first = Math.max(0, centre - LINES_AROUND);
	const shown = lines.slice(first, centre + LINES_AROUND + 1);
	return {
		path,
		line: line + lines.slice(0, first).filter((text) => !text.startsWith("-")).length,
		diff: shown.map((text) => shorten(text.replace(/\r$/, ""), 200)).join("\n")
	};
}
function isChanged(line) {
	return /^[+-]/.test(line);
}
function keyOf$2(mark, line) {
	return mark + line.slice(1).replace(/\s+/g, "");
}
function wordsOf$2(line) {
	return line.slice(0, 500).match(/\w+/g) ?? [];
}
// src/impact/release-ranges.ts
function releaseRanges(all, affected) {
	const hasBug = new Set(affected);
	const finals = all.filter((tag) => !isPreRelease(tag));
	const tags = finals.some((tag) => hasBug.has(tag)) ? finals : all;
	const lines = groupBy(tags.toSorted(byVersion), (tag) => /^.*?\d+(?=[._]\d|$)/.exec(tag)?.[0] ?? tag);
	const ranges = [];
	for (const [line, own] of lines) for (const [index, tag] of own.entries()) {
		const open = hasBug.has(own[index - 1] ?? "") ? ranges.at(-1) : void 0;
		if (!hasBug.has(tag)) continue;
		if (open) Object.assign(open, {
			last: tag,
			count: open.count + 1
		});
		else ranges.push({
			line: `${line}.x`,
			first: tag,
			last: tag,
			count: 1
		});
	}
	return ranges;
}
// src/impact/impact.ts
const DAY_MS = 864e5;
const MAX_BRANCHES_TESTED = 10;
async function impactOf(context, finding, releases, { start, keyFiles, testBranch }) {
	const { history, change } = context;
	const { verdict, evidence, mergedBy, fixVerified: isFixed } = finding;
	const isCause = verdict === "culprit" || verdict === "born-with-feature";
	const commits = verdict === "candidates" ? evidence.filter(({ role }) => role === "oldest-failure").map(({ commit }) => commit) : finding.commits;
	const [first = start] = commits;
	const { tags, branches } = await releases.affectedBy({
		commits,
		isCause,
		start,
		isFixed
	});
	const tested = branches.toReversed();
	for (const [index, branch] of tested.slice(0, MAX_BRANCHES_TESTED).entries()) {
		const outcome = await testBranch?.(branch.commit, releases.branchTips.get(branch.commit));
		if (outcome) tested[index] = {
			...branch,
			outcome
		};
	}
	const names = tags.map(({ name }) => name);
	const firstRelease = names.find((name) => !isPreRelease(name)) ?? names[0];
	const timeOf = (commit) => Date.parse(history.get(commit)?.date ?? "") || 0;
	const pullRequest = isCause ? pullRequestIn(history.get(mergedBy ?? first)?.subject ?? "") : void 0;
	return {
		atLeast: !isCause && verdict !== "since-first-commit",
		days: Math.max(0, Math.floor((timeOf(change.head) - timeOf(mergedBy ?? first)) / DAY_MS)),
		releases: names,
		ranges: releaseRanges(await releases.allTags(), names),
		...firstRelease === void 0 ? {} : { firstRelease },
		branches: tested,
		...pullRequest === void 0 ? {} : { pullRequest },
		hunks: isCause ? await hunksOf(context, first, keyFiles, isFixed) : [],
		trailers: fixesTrailers(finding, (commit) => history.get(commit))
	};
}
async function hunksOf(context, commit, keyFiles, isFixed) {
	const { store, history, change, project, fixedFiles } = context;
	const [base] = history.get(commit)?.parents ?? [];
	if (base === void 0) return [];
	const [patch, fixPatch] = await Promise.all([patchBetween(store, {
		base,
		fix: commit
	}), isFixed && fixedFiles.length > 0 ? patchBetween(store, change, fixedFiles) : ""]);
	return likelyHunks(patch, {
		fixPatch,
		paths: keyFiles,
		isProduction: project.isProduction
	});
}
// src/hunt/explain/test-diffs.ts
const LONGEST_DIFF$1 = 2e4;
const MAX_CHANGED_LINES$1 = 5e3;
async function testDiffsOf({ context, session, test: { file } }, { evidence }) {
	const { store, change, project } = context;
	const carried = project.changed.filter((path) => session.suite.probers.suite.carried.includes(path));
	const diffs = [{
		path: file,
		diff: await patchBetween(store, change, [file, ...carried])
	}];
	const stem = posix.parse(file).name;
	const seen = new Set([project.fix.read(file)]);
	for (const { commit } of evidence) {
		const [path, text] = Object.entries(session.recipeAt(commit)?.edits ?? {}).find(([name, content]) => content && posix.parse(name).name === stem) ?? [];
		if (!path || !text || seen.size === seen.add(text).size) continue;
		const [before = "", after = ""] = [project.fix.read(file) ?? "", text].map((one) => one.replace(/^\s*\n/gm, ""));
		const options = {
			context: 3,
			maxEditLength: MAX_CHANGED_LINES$1
		};
		diffs.push({
			path,
			commit,
			diff: createTwoFilesPatch(file, path, before, after, "", "", options) ?? ""
		});
	}
	return diffs.filter(({ diff }) => diff.includes("\n@@")).map((one) => ({
		...one,
		diff: boundLog(one.diff.replace(/^=+\n/, ""), LONGEST_DIFF$1)
	}));
}
// src/hunt/explain/add-impact.ts
async function addImpact(context, session, releases, answers) {
	const done = new Set();
	for (const test of session.tests) {
		const finding = answers.get(test);
		if (!finding?.commits.length || done.has(answerKeyOf(finding))) continue;
		done.add(answerKeyOf(finding));
		const testBranch = async (commit, info) => {
			const { outcome } = await session.experiment(test, {
				commit,
				info,
				purpose: "branch"
			});
			return outcome === "pass" && test.passesNeeded > 1 ? void 0 : outcome;
		};
		const testDiffs = await testDiffsOf({
			context,
			session,
			test
		}, finding);
		const impact = await impactOf(context, finding, releases, {
			start: test.start,
			keyFiles: session.space.keyFiles,
			testBranch: context.config["test-branches"] ? testBranch : void 0
		});
		answers.set(test, {
			...finding,
			testDiffs,
			impact
		});
	}
}
// src/hunt/bisect/repeats.ts
const RUNS_TO_RECHECK_START = 8;
async function settleRuns(session, test) {
	for (;;) {
		const commit = test.commits.find((candidate) => test.settlementAt(candidate).state !== "settled");
		if (commit === void 0) return brokenControl(test);
		const settlement = test.settlementAt(commit);
		if (settlement.state === "needs-runs") {
			await session.suite.probers.cache.discard();
			await session.observe([commit], "repeat", settlement.runs);
			await recheckStart(session, test);
		} else if (settlement.state === "intermittent") {
			test.passesNeeded = runsForPass(settlement.rate);
			if (test.passesNeeded > 60) return flaky(test, commit);
		}
	}
}
async function recheckStart(session, test) {
	const lacking = RUNS_TO_RECHECK_START - test.resultsAt(test.start).length;
	if (lacking > 0) await session.observe([test.start], "repeat", lacking);
}
function brokenControl(test) {
	if (test.fix && test.outcomeAt(test.fix) !== "pass") return flaky(test, test.fix);
	if (test.outcomeAt(test.start) === "fail") return void 0;
	if (test.judgementsAt(test.start).some(({ outcome }) => outcome === "fail") || test.fix || test.outcomeAt(test.start) !== "pass") return flaky(test, test.start);
	const reason = `It failed only once, or only with later changes: at ${shortId(test.start)} it passes.`;
	return emptyFinding("not-reproduced", [test], reason);
}
function flaky(test, commit) {
	const outcomes = test.judgementsAt(commit).map(({ outcome }) => outcome);
	const passes = outcomes.filter((outcome) => outcome === "pass").length;
	const place = commit === test.fix ? "the fix" : shortId(commit);
	return emptyFinding("flaky", [test], `At ${place} the test passed ${passes} of ${outcomes.length} runs.`);
}
// src/syntax/calls.ts
function callsIn(root) {
	return descendantsOf(root).flatMap((node) => callOf(node) ?? []);
}
function callOf(node) {
	const first = (holder, ...fields) => fields.flatMap((field) => fieldOf(holder, field) ?? [])[0];
	const list = isKind(node, "call") ? fieldOf(node, "arguments") : void 0;
	const callee = list && first(node, "name", "function", "constructor", "type");
	if (!list || !callee) return void 0;
	const plain = callee.type === "generic_type" ? partsOf$1(callee)[0] ?? callee : callee;
	const name = isIdentifier(plain) ? plain : partsOf$1(plain).at(-1);
	if (!name || !isIdentifier(name)) return void 0;
	const receiver = fieldOf(node, "object") ?? first(callee, "object", "operand", "value");
	return {
		node,
		name: name.text,
		receiver,
		list,
		args: partsOf$1(list)
	};
}
// src/model/overlay.ts
const NO_OVERLAY = {
	tests: {},
	sources: {}
};
const TRACE_FOLDER = "@firstfail-trace@";
function isEmpty({ tests, sources }) {
	return Object.keys({
		...tests,
		...sources
	}).length === 0;
}
function withLayer(overlay, { tests, sources }) {
	return {
		tests: {
			...overlay.tests,
			...tests
		},
		sources: {
			...overlay.sources,
			...sources
		}
	};
}
// src/follow/marks.ts
function withMarks(file, marks) {
	const { syntax } = file.root;
	const edits = [...marks].flatMap(([name, node]) => {
		const { start, end } = node;
		const mark = syntax.mark(`${TRACE_FOLDER}/${name}`);
		const block = syntax.blockFor?.(node, mark);
		if (block) return [start, end].map((at, side) => ({
			start: at,
			end: at,
			text: block[side]
		}));
		const before = file.text.slice(file.text.lastIndexOf("\n", start - 1) + 1, start);
		return [{
			start,
			end: start,
			text: mark + (syntax.indents && before.trim() === "" ? `\n${before}` : " ")
		}];
	});
	return applyInOrder(file.text, [...[syntax.importForMarks?.(file) ?? []].flat(), ...edits]);
}
function isStatement(node) {
	const isLabel = /^(?:value|type|communication)$/.test(node.field ?? "") || node.type === "switch_label";
	const mustBeFirst = node.type === "explicit_constructor_invocation";
	const isRun = ancestorsOf(node).some((holder) => isKind(holder, "function") || holder.type === "static_initializer");
	const isList = isKind(node, "statementList") && node.parent?.type === "block" && node.type !== "block";
	return node.isNamed && isKind(node.parent, "statementList") && !isLabel && !mustBeFirst && !isList && isRun;
}
function isBareBody(node) {
	return node.syntax.blockFor?.(node, "") !== void 0;
}
function firstStatementOf(block) {
	if (block && isBareBody(block)) return block;
	return partsOf$1(block).flatMap((part) => part.type === "statement_list" ? partsOf$1(part) : [part]).find(isStatement);
}
// src/follow/test-code.ts
const knownDeclarations = new WeakMap();
async function testCodeOf$1(test, text, line = 0) {
	const language = languageOf(test.file);
	if (!language) return void 0;
	const file = await parseSource(test.file, text);
	const tests = language.tests.testsIn(file, [test]);
	const words = new Set(test.selector.flatMap((part) => part.split(/\W+/)));
	const named = tests.length > 1 ? tests.filter(([name]) => words.has(name.replace(/.*\W/, ""))) : tests;
	const [, node = file.root] = named.find(([, one]) => holdsLine(one, line)) ?? named[0] ?? tests.find(([, one]) => holdsLine(one, line)) ?? [];
	const around = descendantsOf(file.root).filter((one) => holdsLine(one, line) && isStatement(one));
	const innermost = around.findLast((one) => one.line === line) ?? around.at(-1);
	const isInTest = (one) => !holdsLine(node, line) || one !== node && isInside(one, node);
	return {
		file,
		node,
		failing: innermost ? [innermost, ...ancestorsOf(innermost)].filter(isStatement).filter(isInTest) : []
	};
}
function isInside(node, outer) {
	return node.start >= outer.start && node.end <= outer.end;
}
function namesUsedBy({ file, node }, helpers) {
	const inline = file.root.syntax.inlineTests?.(file) ?? [];
	const declared = [...inline.some((part) => isInside(node, part)) ? inline : [file.root], ...helpers.map(({ root }) => root)].map(declarationsIn);
	const around = new Set([node, ...ancestorsOf(node)]);
	const names = new Set(namesIn$1(node));
	for (const name of names) for (const helper of declared.flatMap((byName) => byName.get(name) ?? [])) if (!(isKind(helper, "binding") && ancestorsOf(helper).some((one) => isKind(one, "function") && !around.has(one))) && !around.has(helper)) for (const other of namesIn$1(helper)) names.add(other);
	return names;
}
function declarationsIn(root) {
	const declares = (one) => isKind(one, "function") || isKind(one, "binding") || isKind(one, "container");
	return getOrCompute(knownDeclarations, root, () => groupBy(descendantsOf(root).filter(declares), (one) => (fieldOf(one, "name") ?? fieldOf(one, "left"))?.text));
}
function namesIn$1(root) {
	const locals = isKind(root, "function") || isStatement(root) ? localsOf(root) : new Set();
	return descendantsOf(root).flatMap((node) => {
		const isLocal = node.type === "identifier" && locals.has(node.text) && !/^(?:name|attribute|field)$/.test(node.field ?? "");
		return node.syntax.namesUsedBy?.(node) ?? (isLocal ? [] : wordOf(node) ?? namesInLabel(labelOf(node)));
	});
}
function wordOf(node) {
	if (isIdentifier(node)) return node.text;
	return isKind(node, "string") ? /^(['"])([A-Za-z_$][\w$]*)\1$/.exec(node.text)?.[2] : void 0;
}
function labelOf(node) {
	return isKind(node, "string") ? /^(['"])([-.:/@]*[A-Za-z][-\w.:/]{0,40})\1$/.exec(node.text)?.[2] : void 0;
}
function namesInLabel(label) {
	return label === void 0 ? [] : [label, label.replace(/.*\./, "")];
}
// src/follow/call-forms.ts
function formsWithFewerArguments({ after, before }, names) {
	return after.filter((unit) => unit.parameters && names.has(calledAs(unit))).flatMap((unit) => {
		const now = parametersOf(unit);
		const namesakes = before.filter(({ name, ownerName }) => name === unit.name && ownerName === unit.ownerName).map(parametersOf);
		const then = namesakes.filter((old) => old.every((name) => now.includes(name))).sort((a, b) => b.length - a.length)[0];
		if (!then || namesakes.some(({ length }) => length === now.length)) return [];
		const isOld = (name) => then.includes(name) || !now.includes(name);
		const rewrite = ({ node, list, args, receiver }, textOf) => {
			const nameOf = (arg, index) => arg.type === "keyword_argument" ? fieldOf(arg, "name")?.text : now[index];
			const kept = args.filter((arg, index) => isOld(nameOf(arg, index) ?? ""));
			if (kept.length === args.length || args.length > now.length) return void 0;
			const callee = node.text.slice((receiver?.end ?? node.start) - node.start, list.start - node.start);
			return `${receiver ? textOf(receiver) : ""}${callee}(${kept.map(textOf).join(", ")})`;
		};
		return [{
			name: calledAs(unit),
			rewrite,
			stillWorks: true
		}];
	});
}
function formsOfCallers(edits, names, isGone) {
	const examples = edits.flatMap((edit) => edit.kind === "changed" ? exampleIn(edit, names) ?? [] : []);
	return [...groupBy(examples, ({ call }) => `${call.name} ${call.args.length}`).values()].flatMap((own) => {
		const [likeliest] = [...groupBy(own, ({ template }) => template.join("\0")).values()].sort((a, b) => b.length - a.length);
		const [{ call: model, template, former }] = likeliest;
		const rewrite = (call, textOf) => {
			const parts = [call.receiver, ...call.args];
			return call.args.length === model.args.length && !call.receiver === !model.receiver ? template.map((piece) => typeof piece === "string" ? piece : textOf(parts[piece])).join("") : void 0;
		};
		return [{
			name: model.name,
			rewrite,
			stillWorks: !isGone(former)
		}];
	});
}
function withOlderCalls(file, forms) {
	const textOf = (root) => {
		const edits = callsIn(root).flatMap((call) => {
			const [text] = forms.flatMap((form) => form.name === call.name ? form.rewrite(call, textOf) ?? [] : []);
			const lost = call.node.endLine - call.node.line - ((text ?? "").split("\n").length - 1);
			if (text === void 0 || lost < 0) return [];
			return [{
				start: call.node.start - root.start,
				end: call.node.end - root.start,
				text: text.replace("(", `(${"\n".repeat(lost)}`)
			}];
		});
		return applyEdits(root.text, edits);
	};
	return applyEdits(file.text, [{
		...file.root,
		text: textOf(file.root)
	}]);
}
function exampleIn({ before, after, gap }, names) {
	const named = within(after.tokens, gap.after).find(({ text }) => names.has(text));
	const call = named && ancestorsOf(named.node).flatMap((node) => callOf(node) ?? []).find(({ name }) => name === named.text);
	const older = within(before.tokens, gap.before).flatMap(({ node }) => ancestorsOf(node).flatMap((holder) => callOf(holder) ?? []).slice(0, 1));
	if (!call) return void 0;
	const parts = [call.receiver, ...call.args].map((part) => part?.text);
	const locals = localsOf(before.node);
	return older.flatMap(({ node, name: former }) => {
		const template = [];
		let done = node.start;
		for (const part of descendantsOf(node).slice(1)) {
			if (part.start < done || !part.isNamed) continue;
			const index = parts.indexOf(part.text);
			if (index < 0 && isVariable(part) && locals.has(part.text)) return [];
			if (index < 0) continue;
			template.push(before.file.text.slice(done, part.start), index);
			done = part.end;
		}
		template.push(before.file.text.slice(done, node.end));
		return call.args.every((_, index) => template.includes(index + 1)) && former !== call.name && isInside(node, before.node) ? [{
			call,
			former,
			template
		}] : [];
	})[0];
}
function changedSignatures({ formerOf }, calls) {
	return [...formerOf].flatMap(([unit, former]) => {
		const own = unit.parameters ? calls.filter(({ name }) => name === calledAs(unit)) : [];
		const [now, then] = own.length > 0 ? [parametersOf(unit), parametersOf(former)] : [[], []];
		const isKept = (name, index) => isUnpacked(unit, index) === isUnpacked(former, index) && (then[index] === name || index < then.length && !then.includes(name) && !now.includes(then[index]));
		if (now.length === then.length && now.every(isKept)) return [];
		const passed = Math.max(...own.map(({ args }) => args.filter(({ type }) => type !== "keyword_argument").length));
		return [{
			former,
			isShifted: !now.slice(0, passed).every(isKept)
		}];
	});
}
function isUnpacked({ parameters }, index) {
	return /^[{[]/.test(partsOf$1(parameters)[index]?.text ?? "");
}
function calledAs({ name, ownerName }) {
	return /^(?:__init__|constructor)$/.test(name) ? ownerName : name;
}
function parametersOf(unit) {
	return parameterNamesOf(unit).filter((name) => !/^(?:self|cls)$/.test(name));
}
// src/follow/moves.ts
function movesIn({ formerOf, after, addedFiles }, names) {
	return [...formerOf].flatMap(([unit, former]) => {
		const movesWhole = addedFiles.has(unit.file.path) && !after.some(({ file }) => file.path === former.file.path);
		return unit.file.path !== former.file.path && !movesWhole && unit.kind !== "import" && (names.has(unit.name) || names.has(former.name)) ? [{
			unit,
			former
		}] : [];
	});
}
async function withReexports(code, moves) {
	const texts = {};
	for (const { unit, former } of moves.filter(({ unit }) => !unit.owner)) {
		const { path, root } = unit.file;
		const there = await counterpartIn(code, former);
		const home = await sourceIn(code, path);
		if (!there || there.owner || there.file.path === path || home && unitsOf(home).some(({ name }) => name === there.name)) continue;
		const line = root.syntax.reexport?.(there.name, posix.relative(posix.dirname(path), there.file.path), unit.file.text);
		if (line) texts[path] = `${texts[path] ?? home?.text ?? ""}\n${line}\n`;
	}
	return texts;
}
function formsOfMoves(moves) {
	return moves.filter(({ unit, former }) => unit.owner && former.owner && unit.ownerName !== former.ownerName).flatMap(({ unit, former }) => [...new Set([unit.name, former.name])].map((name) => ({
		name,
		stillWorks: false,
		rewrite({ receiver, args }, textOf) {
			return (receiver?.text ?? unit.ownerName) === unit.ownerName ? `${former.ownerName}.${name}(${args.map(textOf).join(", ")})` : void 0;
		}
	})));
}
// src/follow/renames.ts
const MAX_FILES$4 = 20;
async function renamesIn({ code, patch }, names, editsOfTests = async () => []) {
	const wordsOf = (units) => new Set(units.flatMap(({ tokens }) => tokens.map(({ node }) => wordOf(node))));
	const inFileOf = (unit, units) => units.filter(({ file }) => file === unit.file);
	const votes = [];
	const changed = groupBy(patch.edits.filter((edit) => edit.kind === "changed"), ({ after }) => after);
	for (const [after, edits] of changed) {
		const before = patch.formerOf.get(after);
		const stillStands = patch.after.some(({ name, ownerName }) => name === before.name && ownerName === after.ownerName);
		if (names.has(after.name) && before.name !== "" && !stillStands) votes.push({
			name: after.name,
			former: before.name,
			isParameter: false
		});
		if (![...wordsOf([after])].some((word) => word && names.has(word))) continue;
		for (const [name, former] of [...namesThere(after, before), ...edits.flatMap((edit) => swapIn(edit))]) {
			if (!names.has(name) || name === former) continue;
			const isParameter = parameterNamesOf(after).includes(name);
			if (!isParameter && localsOf(after.node).has(name)) continue;
			const [now, then] = isParameter ? [[after], [before]] : [inFileOf(after, patch.after), inFileOf(before, patch.before)];
			if (wordsOf(now).has(former) || wordsOf(then).has(name)) continue;
			if (!(isParameter ? [] : await unitsIn(code, (await code.filesHolding(former)).slice(0, MAX_FILES$4))).some((unit) => unit.name === former)) votes.push({
				name,
				former,
				isParameter
			});
		}
	}
	const examples = (votes.some((a) => votes.some((b) => a.name === b.name && a.former !== b.former)) ? await editsOfTests() : []).flatMap((edit) => edit.kind === "changed" ? swapIn(edit) : []);
	return [...groupBy(votes, ({ name }) => name).values()].flatMap((own) => {
		const shown = examples.filter(([name, former]) => own.some((vote) => vote.name === name && vote.former === former));
		const former = commonest(shown.length > 0 ? shown.map(([, old]) => old) : own.map((vote) => vote.former));
		return own.filter((vote) => vote.former === former).sort((a, b) => Number(a.isParameter) - Number(b.isParameter))[0] ?? [];
	});
}
function namesSwappedIn({ edits }, names) {
	return edits.flatMap((edit) => {
		if (edit.kind !== "changed") return [];
		const { before, after, gap } = edit;
		const [[name, former = ""] = []] = [...swapIn(edit), ...swapIn(edit, labelOf)];
		const isField = !within(after.tokens, gap.after).some(({ node }) => isVariable(node) || node.type === "type_identifier") && after.tokens[gap.after.end]?.text !== "(";
		return name && names.has(name) && isField && !before.tokens.some(({ node }, at) => (wordOf(node) ?? labelOf(node)) === name && before.tokens[at + 1]?.text !== "(") ? [{
			name,
			former,
			isParameter: false
		}] : [];
	});
}
function formerLabelsIn({ edits }, labels) {
	const swaps = edits.flatMap((edit) => edit.kind === "changed" ? swapIn(edit, labelOf) : []);
	return [...new Map(swaps.filter(([label, former]) => labels.has(label) && label !== former))].map(([name, former]) => ({
		name,
		former
	}));
}
function withFormerLabels(file, swaps) {
	const edits = descendantsOf(file.root).flatMap((node) => {
		const label = labelOf(node) ?? "";
		const former = swaps.find(({ name }) => name === label)?.former;
		return former ? [{
			start: node.start + 1,
			end: node.end - 1,
			text: former
		}] : [];
	});
	return applyEdits(file.text, edits);
}
function swapIn({ before, after, gap }, textOf = wordOf) {
	const [name, former] = [within(after.tokens, gap.after), within(before.tokens, gap.before)].map(([only, more]) => only && !more ? textOf(only.node) : void 0);
	return name && former ? [[name, former]] : [];
}
function withFormerNames(file, renames) {
	const edits = descendantsOf(file.root).flatMap((node) => {
		const dotted = renames.find(({ name, isParameter }) => !isParameter && labelOf(node)?.endsWith(`.${name}`));
		if (dotted) return [{
			start: node.end - 1 - dotted.name.length,
			end: node.end - 1,
			text: dotted.former
		}];
		const word = wordOf(node);
		const rename = renames.find(({ name }) => name === word);
		const isKey = node.field === "key" || node.field === "name" && node.parent?.type === "keyword_argument";
		const isData = word !== node.text && !isKey && !/^subscript/.test(node.parent?.type ?? "");
		if (!rename || isData || rename.isParameter && !isKey) return [];
		return [{
			...node,
			text: node.text.replace(rename.name, () => rename.former)
		}];
	});
	return applyEdits(file.text, edits);
}
// src/hunt/prove/expected-error.ts
const EXPECTS_ERROR = /throw|raises|reject|catch|except|panic|expected\s*=/i;
const SLIP = /is not (?:defined|a function|a constructor)|NameError|ImportError|AttributeError: module|unexpected keyword|positional argument/;
function expectsError({ node }) {
	return EXPECTS_ERROR.test(node.text);
}
async function slipAt({ session, test }, commit, own) {
	const [edit] = own.failing.slice(0, 2).flatMap((statement) => withoutCheck(statement) ?? []);
	if (!edit) return void 0;
	const tests = { [own.file.path]: applyEdits(own.file.text, [edit]) };
	const overlay = withLayer(await session.overlayAt(test, commit), { tests });
	const { outcome, message = "" } = await session.experiment(test, {
		commit,
		purpose: "patch",
		overlay
	});
	return outcome === "fail-differently" && SLIP.test(message) ? firstLine(message) : void 0;
}
function withoutCheck(statement) {
	const { start, end, type, text } = statement;
	if (!EXPECTS_ERROR.test(text)) return void 0;
	const [clause] = descendantsOf(statement, "with_clause");
	if (type === "with_statement" && clause) return {
		start,
		end: clause.end,
		text: "if True"
	};
	const callback = descendantsOf(statement).find((node) => isKind(node, "function") && node.parent?.type === "arguments");
	const keyword = /^(?:await|return) /.exec(text)?.[0] ?? "void ";
	return callback && {
		start,
		end,
		text: `${keyword}(${callback.text})();`
	};
}
// src/follow/callees.ts
const MAX_FILES$3 = 12;
const MAX_OWNERS = 3;
async function missingDeclarations(tokens, { newer, older }, unknown) {
	const isOfOthers = ({ node, text }, at) => isIdentifier(node) && (!isVariable(node) || /^[A-Z]/.test(text) || tokens[at + 1]?.text === "(");
	const missing = [];
	for (const name of new Set(tokens.filter(isOfOthers).map(({ text }) => text))) {
		const isUnknown = unknown.includes(name);
		const then = await declarationsOf(name, older);
		if (!then || then.length > 0 && !isUnknown) continue;
		const fresh = (await declarationsOf(name, newer) ?? []).filter(({ ownerName }) => !then.some((old) => old.ownerName === ownerName));
		if (new Set(fresh.map(({ file }) => file)).size <= (isUnknown ? MAX_OWNERS : 1)) missing.push(...fresh);
	}
	return missing;
}
async function declarationsOf(name, code) {
	const paths = await code.filesHolding(name);
	if (paths.length > MAX_FILES$3) return void 0;
	return (await unitsIn(code, paths)).filter((unit) => unit.name === name && unit.kind !== "import");
}
// src/follow/members.ts
const LIST_OF_NAMES = /^(?:object_pattern|named_imports|use_list|import_from_statement)$/;
function indentOf({ file, start }) {
	return /^[ \t]*/.exec(file.text.slice(file.text.lastIndexOf("\n", start - 1) + 1, start))?.[0] ?? "";
}
function rewriteOf(unit, tokens) {
	return {
		start: unit.start,
		end: unit.end,
		text: textOf$2(tokens, indentOf(unit))
	};
}
function insertionOf(unit, file, used) {
	const units = unitsOf(file);
	const siblings = unitsOf(unit.file).filter(({ owner }) => owner === unit.owner);
	const index = siblings.indexOf(unit);
	const counterpartOf = (one) => units.filter((other) => other.owner?.name === one.owner?.name && kinshipOf(one, other, true) >= 2);
	const isImport = (one) => one.kind === "import";
	const [previous] = [...siblings.slice(0, index).reverse().flatMap(counterpartOf), ...isImport(unit) ? units.filter(isImport) : []];
	const [next] = previous ? [] : siblings.slice(index + 1).flatMap(counterpartOf);
	const beside = previous ?? next ?? (unit.owner ? void 0 : units[0]);
	if (!beside) return void 0;
	const indent = indentOf(beside);
	const own = isImport(unit) ? narrowed(unit, file, used) : unit.node.text;
	const text = unit.node.syntax.indents ? own.replaceAll(`\n${indentOf(unit)}`, `\n${indent}`) : own;
	const separator = `${/^(?:enum_constant|pair)$/.test(unit.node.type) || unit.node.parent?.type === "object" ? "," : ""}\n${indent}`;
	return previous ? {
		start: previous.node.end,
		end: previous.node.end,
		text: separator + text
	} : {
		start: beside.start,
		end: beside.start,
		text: text + separator
	};
}
function neededBy(tokens, source, file, onlyImports) {
	const has = namesHeldBy(file);
	const needed = new Set();
	const names = new Set(namesIn(tokens));
	for (const name of names) {
		if (has.has(name)) continue;
		for (const unit of unitsOf(source)) {
			if (unit.kind === "import" ? !importedBy(unit).includes(name) : onlyImports || unit.name !== name) continue;
			if (unit.owner && needed.has(unit.owner)) continue;
			needed.add(unit);
			if (unit.kind !== "import") for (const other of namesIn(tokensOf(source, unit.node))) names.add(other);
		}
	}
	return unitsOf(source).filter((unit) => needed.has(unit) && !(unit.owner && needed.has(unit.owner)));
}
function narrowed({ node }, file, used) {
	const has = namesHeldBy(file);
	const list = descendantsOf(node).find(({ type }) => LIST_OF_NAMES.test(type));
	const parts = partsOf$1(list).filter(({ field }) => field !== "module_name");
	const isKept = (part) => {
		const names = descendantsOf(part).filter(isIdentifier);
		return names.length === 0 || names.some(({ text }) => !has.has(text) && used?.has(text) !== false);
	};
	const kept = parts.filter(isKept).map(({ text }) => text);
	const [first, last] = [parts[0], parts.at(-1)];
	if (!first || !last || kept.length === 0) return node.text;
	return node.text.slice(0, first.start - node.start) + kept.join(", ") + node.text.slice(last.end - node.start);
}
function namesHeldBy(file) {
	return new Set(unitsOf(file).flatMap((unit) => unit.kind === "import" ? importedBy(unit) : [unit.name]));
}
function namesIn(tokens) {
	return tokens.filter(({ node }) => isIdentifier(node)).map(({ text }) => text);
}
function importedBy({ tokens }) {
	return tokens.flatMap(({ text, node }, index) => isIdentifier(node) && !/^(?:\.|::|import)$/.test(tokens[index + 1]?.text ?? "") ? [text] : []);
}
// src/follow/merge.ts
const ANCHOR = 4;
function versionsFor(target, before, after, gaps) {
	const names = namesThere(before, target);
	const locals = localsOf(before.node);
	for (const gap of gaps) for (const { text } of within(before.tokens, gap.before)) if (!locals.has(text) && !after.tokens.some((token) => token.text === text)) names.delete(text);
	const renamed = ({ tokens }) => tokens.map((token) => isIdentifier(token.node) ? {
		...token,
		text: names.get(token.text) ?? token.text
	} : token);
	const old = renamed(before);
	return {
		before: old,
		after: renamed(after),
		alignment: align(old, target.tokens, keyOf$1)
	};
}
function merge(target, { before, after, alignment }, gaps) {
	const fromAfter = align(after, target, keyOf$1);
	const tokens = [];
	let done = 0;
	let lead;
	const copyUpTo = (end) => {
		const [first, ...rest] = target.slice(done, end);
		if (first) tokens.push({
			...first,
			lead: lead ?? first.lead
		}, ...rest);
	};
	const states = gaps.map((gap) => {
		const aligned = placeOf$1(gap.before, before, alignment, target);
		if ((gap.before.start === gap.before.end || !aligned) && isThere(gap.after, fromAfter, target.length)) return "present";
		const place = aligned ?? onlyPlaceOf(within(before, gap.before), before, target);
		if (!place || place.start < done) return "conflict";
		copyUpTo(place.start);
		tokens.push(...within(after, gap.after));
		done = place.end;
		lead = target[done]?.opensPhrase && target[done]?.lead.includes("\n") ? void 0 : after[gap.after.end]?.lead;
		return "applied";
	});
	copyUpTo(target.length);
	return {
		tokens,
		states
	};
}
function placeOf$1({ start, end }, tokens, alignment, target) {
	const positions = [...alignment.subarray(start, end)];
	const [first = -1] = positions;
	if (end > start) return positions.every((position, step) => position >= 0 && position === first + step) ? {
		start: first,
		end: first + positions.length
	} : void 0;
	const previous = start === 0 ? -1 : alignment[start - 1];
	const next = start === tokens.length ? target.length : alignment[start];
	const at = (position) => ({
		start: position,
		end: position
	});
	if ((start === 0 || previous >= 0) && next === previous + 1) return at(next);
	if (tokens[start]?.opensPhrase === false) {
		const isKept = (from) => from >= 0 && from + ANCHOR <= tokens.length && !!placeOf$1({
			start: from,
			end: from + ANCHOR
		}, tokens, alignment, target);
		return isKept(start - ANCHOR) ? at(previous + 1) : isKept(start) ? at(next) : void 0;
	}
	if (next >= 0 && target[next]?.opensPhrase !== false) return at(next);
	return previous >= 0 && target[previous + 1]?.opensPhrase !== false ? at(previous + 1) : void 0;
}
function onlyPlaceOf(part, own, target) {
	const startsIn = (tokens) => [...tokens.keys()].filter((at) => part.every((token, step) => tokens[at + step]?.text === token.text));
	const [start, another] = part.filter(isTelling).length > 1 && startsIn(own).length === 1 ? startsIn(target) : [];
	return start !== void 0 && another === void 0 ? {
		start,
		end: start + part.length
	} : void 0;
}
function isThere({ start, end }, alignment, targetLength) {
	const positions = [
		start === 0 ? -1 : alignment[start - 1],
		...alignment.subarray(start, end),
		end === alignment.length ? targetLength : alignment[end]
	];
	const [first = -1] = positions;
	return (start === 0 || first >= 0) && positions.every((position, step) => position === first + step);
}
function keyOf$1({ text }) {
	return text.replace(/^'(.*)'$/s, "\"$1\"");
}
// src/follow/text-patch.ts
const MAX_CHANGED_LINES = 2e3;
function patchedText(text, before, after) {
	const compareLine = (_number, line, _sign, wanted) => line?.trim() === wanted.trim();
	for (const context of [
		3,
		1,
		0
	]) {
		const patch = structuredPatch("", "", before, after, "", "", {
			context,
			maxEditLength: MAX_CHANGED_LINES
		});
		const isAnchored = context > 0 || patch?.hunks.every(({ oldLines }) => oldLines > 0);
		const patched = patch && isAnchored ? applyPatch(text, patch, { compareLine }) : false;
		if (patched !== false) return patched;
	}
}
// src/follow/port.ts
const MAX_CALLEES$1 = 8;
async function portOf(patch, code, options = {}) {
	const porter = new Porter(patch, code, options.onlyAdds === true);
	const edits = options.edits ?? patch.edits;
	const changed = edits.filter((edit) => edit.kind === "changed");
	for (const own of groupBy(changed, ({ before }) => before).values()) await porter.change(own, options.replaces === true);
	for (const edit of edits) if (edit.kind !== "changed") await porter.addOrRemove(edit);
	if (!options.onlyAdds) await porter.addCallees(options.unknown ?? []);
	return porter.finish();
}
var Porter = class {
	patch;
	code;
	onlyAdds;
	states = new Map();
	texts = {};
	drafts = new Map();
	ofNewFiles = [];
	homes = new Map();
	constructor(patch, code, onlyAdds) {
		this.patch = patch;
		this.code = code;
		this.onlyAdds = onlyAdds;
	}
	async change(edits, replaces) {
		const [{ before, after }] = edits;
		const target = await counterpartIn(this.code, before);
		if (!target) return this.set(edits, "absent");
		this.homes.set(after.file.path, this.homes.get(after.file.path) ?? target.file);
		const gaps = edits.map(({ gap }) => gap);
		const versions = versionsFor(target, before, after, gaps);
		const { tokens, states } = merge(target.tokens, versions, gaps);
		if (replaces && states.includes("conflict") && target.name === before.name) {
			this.set(edits, "replaced");
			return this.write(target, versions.after, edits, versions.after);
		}
		for (const [index, edit] of edits.entries()) this.states.set(edit, states[index]);
		const applied = edits.filter((edit) => this.states.get(edit) === "applied");
		const brought = applied.flatMap(({ gap }) => within(versions.after, gap.after));
		if (applied.length > 0) this.write(target, tokens, applied, brought);
	}
	async addOrRemove(edit) {
		if (edit.kind === "text") return this.set([edit], await this.patchText(edit));
		if (edit.kind === "added") return this.set([edit], await this.add(edit, edit.after));
		const { before } = edit;
		const target = await counterpartIn(this.code, before);
		if (!target || target.name !== before.name || target.file.path !== before.file.path) return this.set([edit], "present");
		this.set([edit], isSameCode$1(target, before) ? "applied" : "conflict");
		const isUnused = !this.patch.before.some((unit) => unit !== before && unit.tokens.some(({ text }) => text === before.name));
		if (before.kind !== "import" && before.kind !== "container" && isUnused && isSameCode$1(target, before)) this.draftOf(target.file, edit).rewrites.push({
			start: target.start,
			end: target.end,
			text: ""
		});
	}
	async addCallees(unknown) {
		const placeOf = ({ file, start }) => `${file.path} ${start}`;
		const pending = [...this.drafts.values()].flatMap(({ brought }) => [...brought]);
		const added = new Set([...this.drafts.values()].flatMap(({ inserted }) => [...inserted]).map(placeOf));
		const limit = pending.length + MAX_CALLEES$1;
		for (const [source, tokens] of pending) for (const unit of await missingDeclarations(tokens, {
			newer: this.patch.newer,
			older: this.code
		}, unknown)) {
			if (unit.file.path === source.path || added.has(placeOf(unit)) || pending.length >= limit) continue;
			added.add(placeOf(unit));
			const home = await this.homeOf(unit.file.path);
			if (!home) this.texts[unit.file.path] = unit.file.text;
			else if (!this.insert(unit, home)) continue;
			pending.push([unit.file, tokensOf(unit.file, home ? unit.node : unit.file.root)]);
		}
	}
	async finish() {
		const all = [...this.ofNewFiles];
		for (const [path, { file, edits, rewrites, brought, inserted }] of this.drafts) {
			const needed = [...brought].flatMap(([source, tokens]) => neededBy(tokens, source, file, this.onlyAdds));
			const declared = needed.filter(({ kind }) => kind !== "import").map((unit) => tokensOf(unit.file, unit.node));
			const used = new Set([...brought.values(), ...declared].flat().map(({ text }) => text));
			const support = needed.filter((unit) => !inserted.has(unit)).flatMap((unit) => insertionOf(unit, file, used) ?? []);
			all.push(...inserted, ...needed);
			const ported = await parseSource(path, applyInOrder(file.text, [...support, ...rewrites]));
			if (ported.hasErrors && !file.hasErrors) this.set(edits, "unparsable");
			else this.texts[path] = file.root.syntax.withMendedImports?.(ported, file, [...brought.keys()]) ?? ported.text;
		}
		return {
			texts: this.texts,
			states: this.states,
			inserted: all
		};
	}
	async add(edit, unit) {
		const { path, text } = unit.file;
		const file = await this.homeOf(path);
		if (this.patch.addedFiles.has(path)) {
			if (file) return "present";
			this.texts[path] = text;
			this.ofNewFiles.push(unit);
			return "applied";
		}
		if (!file) return "absent";
		if (unitsOf(file).some((other) => declaresTheSame(unit, other))) return "present";
		if (unit.kind === "import" && !this.onlyAdds || unit.owner && !this.patch.formerOf.has(unit.owner)) return "applied";
		return this.insert(unit, file, edit) ? "applied" : "absent";
	}
	insert(unit, file, ...edits) {
		const insertion = insertionOf(unit, file);
		if (!insertion) return false;
		const draft = this.draftOf(file, ...edits);
		draft.rewrites.push(insertion);
		draft.inserted.add(unit);
		getOrCompute(draft.brought, unit.file, () => []).push(...tokensOf(unit.file, unit.node));
		return true;
	}
	async patchText({ path, before, after }) {
		const place = await this.code.read(path) === void 0 ? await this.code.movedTo(path) ?? path : path;
		const text = await this.code.read(place);
		if (text === after) return "present";
		if (text === void 0 && before !== void 0) return "absent";
		if (after === void 0) return text === before ? "applied" : "conflict";
		const patched = text === before ? after : patchedText(text ?? "", before ?? "", after);
		if (patched === void 0) return patchedText(text ?? "", after, before ?? "") === void 0 ? "conflict" : "present";
		if (/[\0\uFFFD]/.test(after)) return "conflict";
		this.texts[place] = patched;
		return "applied";
	}
	async homeOf(path) {
		const { code } = this;
		return await sourceIn(code, path) ?? this.homes.get(path) ?? sourceIn(code, await code.movedTo(path) ?? path);
	}
	write(target, tokens, edits, brought) {
		const draft = this.draftOf(target.file, ...edits);
		const rewrite = rewriteOf(target, tokens);
		if (draft.rewrites.some(({ start, end }) => start === rewrite.start && end === rewrite.end)) {
			this.set(edits, "conflict");
			return;
		}
		draft.rewrites.push(rewrite);
		for (const { after } of edits.slice(0, 1)) getOrCompute(draft.brought, after.file, () => []).push(...brought);
	}
	draftOf(file, ...edits) {
		const draft = getOrCompute(this.drafts, file.path, () => ({
			file,
			edits: [],
			rewrites: [],
			brought: new Map(),
			inserted: new Set()
		}));
		draft.edits.push(...edits);
		return draft;
	}
	set(edits, state) {
		for (const edit of edits) this.states.set(edit, state);
	}
};
function declaresTheSame(a, b) {
	if (a.name === "" || a.kind === "import") return isSameCode$1(a, b) && a.ownerName === b.ownerName;
	const differs = unitsOf(a.file).some((one) => one !== a && one.name === a.name && one.owner === a.owner) && parameterNamesOf(a).join() !== parameterNamesOf(b).join();
	return a.name === b.name && a.ownerName === b.ownerName && !differs;
}
// src/follow/reduce/edits.ts
const MAX_TRIES = 12;
async function fewestEdits(edits, suffices) {
	const byDeclaration = [...groupBy(edits, (edit) => edit.kind === "changed" ? edit.before : edit).values()];
	const singles = byDeclaration.filter(({ length }) => length > 1).flat();
	const groups = [...byDeclaration.sort((a, b) => b.length - a.length), ...singles.map((edit) => [edit])];
	let kept = [...edits];
	let tries = 0;
	for (const group of groups) {
		const rest = kept.filter((edit) => !group.includes(edit));
		if (rest.length === 0 || rest.length === kept.length || ++tries > MAX_TRIES) continue;
		if (await suffices(rest)) kept = rest;
	}
	return kept;
}
// src/follow/repaired.ts
function repairsIn({ edits, after, addedFiles }) {
	const isUsed = (unit) => unit.name !== "" && edits.some((edit) => edit.kind === "changed" && edit.after.tokens.some(({ text }) => text === unit.name)) && after.includes(unit);
	const isRepair = (edit) => {
		if (edit.kind === "text") return edit.before !== void 0;
		if (edit.kind === "changed") return edit.before.kind !== "import" && !edits.some((other) => closes(edit, other));
		if (edit.kind === "removed") return false;
		const { after: unit } = edit;
		const isInNewClass = edits.some((other) => other.kind === "added" && other.after === unit.owner);
		return unit.kind !== "import" && !addedFiles.has(unit.file.path) && !isInNewClass && !isUsed(unit);
	};
	const repairs = edits.filter(isRepair);
	return repairs.length > 0 ? repairs : edits;
}
function closes(edit, other) {
	const tells = ({ before, after, gap }) => [...within(before.tokens, gap.before), ...within(after.tokens, gap.after)].some(isTelling);
	return edit.kind === "changed" && other.kind === "changed" && edit.before === other.before && !tells(edit) && tells(other);
}
function subjectOf$1(edit, { formerOf }) {
	if (edit.kind === "text") return void 0;
	if (edit.kind !== "changed") {
		const unit = edit.kind === "removed" ? edit.before : edit.after.owner && formerOf.get(edit.after.owner);
		return unit && {
			unit,
			stretch: {
				start: 0,
				end: unit.tokens.length
			}
		};
	}
	const { before: unit, gap } = edit;
	const { tokens } = unit;
	if (gap.before.end > gap.before.start) return {
		unit,
		stretch: gap.before
	};
	if (tokens[gap.before.start]?.opensPhrase === false) return {
		unit,
		stretch: wholePhrases(tokens, gap.before)
	};
	const block = blockAround(unit, gap.before) ?? unit.node;
	const isInside = ({ node }) => node.start >= block.start && node.end <= block.end;
	return {
		unit,
		stretch: {
			start: tokens.findIndex(isInside),
			end: tokens.findLastIndex(isInside) + 1
		}
	};
}
function blockAround({ tokens, node: whole }, { start, end }) {
	const [first, last] = [tokens[start - 1]?.node, tokens[end]?.node];
	if (!first || !last) return void 0;
	const holders = new Set([last, ...ancestorsOf(last)]);
	return [first, ...ancestorsOf(first)].find((node) => holders.has(node) && isKind(node, "statementList") && node.start >= whole.start && node !== whole.parent);
}
// src/hunt/prove/traces.ts
async function traceAt({ context, session, test }, commit, overlay, places) {
	const statements = [...new Set(places.map(({ statement }) => statement))];
	const nameOf = ({ statement }) => `m${statements.indexOf(statement)}`;
	let marked = overlay;
	for (const [path, own] of groupBy(places, ({ file }) => file.path)) {
		const marks = new Map(own.map((place) => [nameOf(place), place.statement]));
		const texts = { [path]: withMarks(own[0].file, marks) };
		const isTest = path === test.file && (context.project.isTestSide(path) || own.some(isInlineTest));
		marked = withLayer(marked, isTest ? { tests: texts } : { sources: texts });
	}
	const { outcome, run } = await session.experiment(test, {
		commit,
		purpose: "trace",
		overlay: marked
	});
	const { trace = [] } = run;
	return outcome === "pass" && trace.length > 0 ? {
		run,
		reached: (place) => trace.includes(nameOf(place))
	} : void 0;
}
function entryOf({ file, parameters }, block) {
	const statement = firstStatementOf(block) ?? firstStatementOf(fieldOf(parameters?.parent, "body"));
	return statement && {
		file,
		statement
	};
}
function isInlineTest({ file, statement }) {
	return (file.root.syntax.inlineTests?.(file) ?? []).some(({ start, end }) => start <= statement.start && statement.end <= end);
}
// src/hunt/prove/ported-fix.ts
const NOT_PORTED = {
	result: "not-ported",
	isComplete: false
};
var PortedFix = class {
	searched;
	code;
	repaired = once(() => this.findRepairedCode());
	essentials = once(({ patch, repairs, unrun }) => {
		const mayRepair = (edit) => repairs.includes(edit) || edit.kind === "text" || edit.kind === "changed" && edit.before.kind !== "import";
		return fewestEdits(patch.edits.filter((edit) => mayRepair(edit) && !unrun.includes(edit)), async (edits) => (await this.run(this.searched.test.start, {
			patch,
			repairs,
			unrun
		}, { edits })).result === "cured");
	});
	constructor(searched, code) {
		this.searched = searched;
		this.code = code;
	}
	async statesAt(commit) {
		const repaired = await this.repaired();
		const port = repaired && await this.portTo(commit, repaired.patch, { edits: repaired.repairs });
		return repaired?.repairs.map((edit) => port?.states.get(edit) ?? "absent") ?? [];
	}
	async findsFaultWith(parent, commit) {
		const [before, after] = [await this.statesAt(parent), await this.statesAt(commit)];
		return after.some((state, index) => fits(state) && !fits(before[index]));
	}
	async tryAt(commit, options = {}) {
		const { test } = this.searched;
		const repaired = await this.repaired();
		if (!repaired || test.passesNeeded > 1) return NOT_PORTED;
		if (commit === test.start && !options.edits) return {
			result: "cured",
			isComplete: true,
			isWholePass: true
		};
		const edits = options.edits ?? repaired.patch.edits;
		const trial = await this.run(commit, repaired, {
			...options,
			edits
		});
		if (trial.result !== "not-ported") return trial;
		const run = edits.filter((edit) => !repaired.unrun.includes(edit));
		const lean = await this.runAroundUnknownNames(commit, repaired, {
			...options,
			edits: run
		});
		if (lean.result !== "not-ported" || lean.message === void 0) return lean;
		const essential = (await this.essentials(repaired)).filter((edit) => run.includes(edit));
		return this.runAroundUnknownNames(commit, repaired, {
			...options,
			edits: essential
		});
	}
	async runAroundUnknownNames(commit, repaired, options) {
		const trial = await this.run(commit, repaired, options);
		const isNamed = (word) => mentions$1(trial.message ?? "", word);
		const unknown = options.edits.flatMap(namesWrittenBy).filter(isNamed);
		if (trial.result !== "not-ported" || unknown.length === 0) return trial;
		const rest = options.edits.filter((edit) => !namesWrittenBy(edit).some(isNamed));
		const without = await this.run(commit, repaired, {
			...options,
			edits: rest
		});
		return without.result === "cured" ? without : this.run(commit, repaired, {
			...options,
			unknown
		});
	}
	async run(commit, { patch, repairs, unrun }, options) {
		const { session, test } = this.searched;
		const below = options.overlay ?? await session.overlayAt(test, commit);
		const { texts, states } = await this.portTo(commit, patch, {
			...options,
			overlay: below
		});
		const matters = (edit) => repairs.includes(edit) || edit.kind === "text" && !unrun.includes(edit);
		const isComplete = patch.edits.filter(matters).every((edit) => /applied|present/.test(states.get(edit) ?? ""));
		if (Object.keys(texts).length === 0) return isComplete ? {
			result: "same-failure",
			isComplete
		} : NOT_PORTED;
		const overlay = withLayer(below, { sources: texts });
		const experiment = await session.experiment(test, {
			commit,
			purpose: "patch",
			overlay,
			recipeIndex: options.recipeIndex
		});
		const { outcome, lacksApi, message } = experiment;
		if (outcome === "pass" || await this.getsPastBug(experiment)) return {
			result: "cured",
			isComplete,
			isWholePass: outcome === "pass"
		};
		if (outcome === "untestable" || lacksApi) return {
			...NOT_PORTED,
			message
		};
		const signature = signatureIn(resultIn(experiment.run, test));
		return {
			result: outcome === "fail" ? "same-failure" : "other-failure",
			isComplete,
			message,
			signature
		};
	}
	async getsPastBug({ outcome, run }) {
		const { context, test } = this.searched;
		const line = signatureIn(resultIn(run, test))?.testLine ?? 0;
		const own = await testCodeOf$1(test, context.project.fix.read(test.file) ?? "", test.bug?.signature.testLine);
		const outermost = own?.failing.at(-1);
		if (outcome !== "fail-differently" || !own || !outermost || own.node === own.file.root) return false;
		return own.node.line <= outermost.line && outermost.endLine < line && line <= own.node.endLine;
	}
	async portTo(commit, patch, options) {
		const { session, test } = this.searched;
		const { sources } = options.overlay ?? await session.overlayAt(test, commit);
		return portOf(patch, withTexts(this.code.at(commit), sources), options);
	}
	async findRepairedCode() {
		const { context, test } = this.searched;
		const patch = test.fix ? await this.code.patch(test.start, test.fix) : void 0;
		if (!test.fix || !patch?.edits.length) return void 0;
		const isInCode = (edit) => context.project.isImplementation(edit.kind === "text" ? edit.path : (edit.kind === "removed" ? edit.before : edit.after).file.path);
		const inCode = {
			...patch,
			edits: patch.edits.filter(isInCode)
		};
		const all = repairsIn(inCode.edits.length > 0 ? inCode : patch);
		const places = new Map(all.map((edit) => [edit, placeOf(edit)]));
		const marked = [...places.values()].filter((place) => place !== void 0);
		const isOnePlace = new Set(all.map((edit) => places.get(edit)?.statement)).size === 1;
		const trace = isOnePlace ? void 0 : await traceAt(this.searched, test.fix, NO_OVERLAY, marked);
		const unrun = all.filter((edit) => {
			const place = places.get(edit);
			return trace && place && !trace.reached(place);
		});
		const repairs = all.filter((edit) => !unrun.includes(edit));
		return {
			patch,
			repairs,
			unrun,
			check: trace ? {
				name: "trace",
				result: "held",
				detail: `The test runs ${repairs.length} of the fix's ${all.length} edits.`
			} : {
				name: "trace",
				result: "not-made",
				detail: isOnePlace ? "The fix changes one place, so no trace was needed." : "No trace could be had, so every edit of the fix counts."
			}
		};
	}
};
function fits(state) {
	return state === "applied" || state === "unparsable";
}
function namesWrittenBy(edit) {
	const tokens = edit.kind === "changed" ? within(edit.after.tokens, edit.gap.after) : [];
	const isLocal = ({ node, text }) => isVariable(node) && edit.kind === "changed" && localsOf(edit.after.node).has(text);
	return tokens.filter((token) => isIdentifier(token.node) && !isLocal(token)).map(({ text }) => text);
}
function placeOf(edit) {
	if (edit.kind === "changed") return entryOf(edit.after, blockAround(edit.after, edit.gap.after));
	return edit.kind === "added" ? entryOf(edit.after) : void 0;
}
function fixCheckOf({ result, isComplete }) {
	if (result === "cured") return {
		name: "fix",
		result: "held",
		detail: "The fix, ported to this commit, cures the failure there."
	};
	return isComplete ? {
		name: "fix",
		result: "failed",
		detail: "The fix can be ported to this commit, but does not cure the failure there."
	} : {
		name: "fix",
		result: "not-made",
		detail: "The fix could not be ported to this commit."
	};
}
// src/hunt/prove/investigation.ts
const LARGEST_SETTINGS = 2e4;
const KEY = /(?:^\s*|["'])([A-Za-z_][\w-]*)["']?\s*[:=]/gm;
function investigate(context, session, test, code) {
	return {
		context,
		session,
		test,
		code,
		fix: new PortedFix({
			context,
			session,
			test
		}, code)
	};
}
async function codeAt({ session, test, code }, commit) {
	return withTexts(code.at(commit), (await session.overlayAt(test, commit)).sources);
}
function testCodeIn({ context, test }, { tests }) {
	const text = tests[test.file] ?? context.project.fix.read(test.file) ?? "";
	return testCodeOf$1(test, text, test.bug?.signature.testLine);
}
async function namesOfTest(investigation, commit, overlay) {
	const own = await testCodeIn(investigation, overlay);
	if (!own) return new Set();
	const { context, session, test } = investigation;
	const { fix, isSettingsData, changed } = context.project;
	const { carried, imported } = session.suite.probers.suite;
	const edits = test.isClearAt(commit) && session.recipeAt(commit)?.edits || {};
	const read = async (path) => path in edits ? edits[path] ?? void 0 : overlay.tests[path] ?? fix.read(path);
	const helpers = [];
	for (const path of carried.filter((one) => one !== own.file.path && imported.includes(one))) helpers.push(...[await sourceIn({ read }, path) ?? []].flat());
	const names = namesUsedBy(session.suite.needsNeighbours ? {
		...own,
		node: own.file.root
	} : own, helpers);
	const isRead = (path) => changed.includes(path) || own.file.text.includes(posix.basename(path));
	for (const path of carried.filter((one) => isSettingsData(one) && isRead(one))) for (const [, key = ""] of (await read(path) ?? "").slice(0, LARGEST_SETTINGS).matchAll(KEY)) names.add(key);
	for (const unit of await unitsAddedBy(investigation, commit, overlay)) for (const name of namesIn$1(unit.node)) names.add(name);
	return names;
}
async function unitsAddedBy({ code }, commit, { sources }) {
	const paths = Object.keys(sources);
	const own = await unitsIn(code.at(commit), paths);
	return (await unitsIn(withTexts(code.at(commit), sources), paths)).filter((unit) => unit.name !== "" && !own.some(({ name, ownerName }) => name === unit.name && ownerName === unit.ownerName));
}
async function namesAbsentAt(investigation, commit, overlay, names) {
	const added = (await unitsAddedBy(investigation, commit, overlay)).map(({ name }) => name);
	const absent = [];
	for (const name of names) if (!added.includes(name) && (await investigation.code.at(commit).filesHolding(name)).length === 0) absent.push(name);
	return absent;
}
// src/hunt/prove/api-changes.ts
async function apiChangesOf(investigation, parent, commit, own) {
	const { session, test, code } = investigation;
	const step = await code.step(parent, commit);
	if (!step) return {
		absent: [],
		isDeclared: false,
		swapped: [],
		altered: []
	};
	const overlay = await session.overlayAt(test, parent);
	const names = await namesOfTest(investigation, parent, overlay);
	const doubtful = namesBroughtBy(step, names, own).filter((name) => !cannotPassWithout(own, name));
	const absent = await namesAbsentAt(investigation, parent, overlay, doubtful);
	const added = (await unitsAddedBy(investigation, parent, overlay)).map(({ node }) => node);
	const moved = movesIn(step.patch, names).filter(({ former }) => former.kind === "function");
	return {
		absent,
		isDeclared: step.patch.after.some(({ name }) => absent.includes(name)),
		swapped: namesSwappedIn(step.patch, names).map(({ name }) => name),
		altered: [...changedSignatures(step.patch, [own.node, ...added].flatMap(callsIn)), ...moved.map(({ former }) => ({
			former,
			isShifted: false
		}))]
	};
}
function cannotPassWithout(own, name) {
	const { node } = own;
	const isBare = (call) => {
		const around = ancestorsOf(call.node).filter((one) => isInside(one, node));
		return !around.some(({ type }) => /^(?:try|with)_/.test(type)) && !call.node.text.includes("?.") && around.filter((one) => isKind(one, "function")).length <= 1;
	};
	const calls = callsIn(node).filter((call) => call.name === name && isBare(call));
	const uses = descendantsOf(node).filter((part) => wordOf(part) === name);
	return calls.length > 0 && calls.length === uses.length && !expectsError(own);
}
function namesBroughtBy({ patch }, names, own) {
	const calledByTest = new Set(callsIn(own.file.root).map(({ name }) => name));
	const brought = [...new Set(patch.edits.flatMap((edit) => edit.kind === "added" || edit.kind === "changed" ? [edit.after] : []))].flatMap((unit) => {
		const words = unit.tokens.flatMap(({ node }) => wordOf(node) ?? []).filter((word) => names.has(word));
		const called = new Set(words.length > 0 ? callsIn(unit.node).map(({ name }) => name) : []);
		return words.filter((word) => word === unit.name || !(called.has(word) && calledByTest.has(word)) && unit.kind !== "import");
	});
	return [...new Set(brought)];
}
// src/follow/new-code.ts
const MOVED_UNIT = .4;
const MOVED_SUBJECT = .6;
const COPIED = .75;
const MIN_SHINGLES_OF_MOVE = 3;
const MIN_SHINGLES_OF_COPY = 8;
const MIN_SHINGLES_OF_IDIOM = 14;
const ALL_NEW = .8;
const MAX_REPLACED = 3;
const MAX_REPLACING = 12;
const BINDERS = new Set([
	"=",
	":",
	":="
]);
async function ageOf(subject, step) {
	const unit = await counterpartIn(step.code, subject.unit);
	if (!unit) return { kind: "absent" };
	const own = step.patch.after.find(({ file, start }) => file.path === unit.file.path && start === unit.start);
	if (!own) return {
		kind: "older",
		counterpart: unit
	};
	const unreadable = step.patch.before.find(({ file }) => mayHide(file, own));
	if (unreadable) return {
		kind: "older",
		counterpart: unreadable
	};
	const here = {
		unit: own,
		stretch: stretchIn(own, subject)
	};
	const counterpart = own.kind === "container" ? formerClassOf(own, step.patch) : await formerOf(here, step);
	return counterpart ? {
		kind: "older",
		counterpart
	} : { kind: "new" };
}
function mayHide(older, { file, name }) {
	return older.hasErrors && (older.path === file.path && !file.hasErrors || name !== "" && mentions$1(older.text, name));
}
function stretchIn(target, { unit, stretch }) {
	const { alignment } = versionsFor(target, unit, unit, []);
	const inside = [...alignment.subarray(stretch.start, stretch.end)].filter((position) => position >= 0);
	if (inside.length > 0) return {
		start: inside[0],
		end: inside.at(-1) + 1
	};
	return {
		start: alignment.subarray(0, stretch.start).findLast((position) => position >= 0) ?? 0,
		end: (alignment.subarray(stretch.end).find((position) => position >= 0) ?? target.tokens.length - 1) + 1
	};
}
function formerClassOf(head, { after, formerOf }) {
	const members = after.filter(({ owner }) => owner === head);
	const moved = members.flatMap((member) => formerOf.get(member) ?? []);
	return formerOf.get(head) ?? (moved.length >= MOVED_UNIT * members.length ? moved[0] : void 0);
}
async function formerOf({ unit, stretch }, step) {
	const { patch, parent } = step;
	const former = patch.formerOf.get(unit);
	if (former && !isPureAddition(stretch, unit, former)) return former;
	const extractedFrom = former ? void 0 : sourceOf(unit, patch) ?? holderOfValue({
		unit,
		stretch
	}, patch);
	if (extractedFrom) return extractedFrom;
	const whole = shinglesOf(unit);
	const part = shinglesOf(unit, wholePhrases(unit.tokens, stretch));
	const holds = (shingles, source, share, least) => shingles.size >= least && shareIn(shingles, source) >= share;
	const laterOf = new Map([...patch.formerOf].map(([later, earlier]) => [earlier, later]));
	const source = patch.before.find((old) => {
		const later = laterOf.get(old);
		const kept = later ? shinglesOf(later) : new Set();
		const lost = new Set([...shinglesOf(old)].filter((shingle) => !kept.has(shingle)));
		const tookAll = !former && holds(whole, lost, MOVED_UNIT, MIN_SHINGLES_OF_MOVE);
		const isLinked = !later || later === unit || later.tokens.some(({ text }) => text === unit.name);
		return tookAll || holds(part, lost, MOVED_SUBJECT, isLinked ? MIN_SHINGLES_OF_MOVE : MIN_SHINGLES_OF_IDIOM);
	});
	if (source) return source;
	const elsewhere = await unitsIn(parent, await likelyHomesOf(unit, parent));
	return [...patch.before, ...elsewhere].find((old) => !former && holds(whole, shinglesOf(old), COPIED, MIN_SHINGLES_OF_COPY) || holds(part, shinglesOf(old), 1, MIN_SHINGLES_OF_IDIOM)) ?? (former ? void 0 : replacedBy(unit, patch));
}
function holderOfValue({ unit, stretch }, { edits }) {
	const isValue = ({ node }) => node.isNamed && !isIdentifier(node);
	const values = unit.kind === "other" ? within(unit.tokens, stretch).filter(isValue) : [];
	const holdsAll = (tokens) => values.length > 0 && values.every((value) => tokens.some(({ text }) => text === value.text));
	for (const edit of edits) {
		if (edit.kind === "removed" && holdsAll(edit.before.tokens)) return edit.before;
		if (edit.kind === "changed" && holdsAll(within(edit.before.tokens, edit.gap.before))) return edit.before;
	}
}
function replacedBy(unit, { edits }) {
	const gone = edits.flatMap((edit) => edit.kind === "removed" && edit.before.kind === unit.kind ? [edit.before] : []);
	const countOf = (one) => parameterNamesOf(one).filter((name) => name !== "self").length;
	const namesake = gone.find(({ name }) => name !== "" && name === unit.name) ?? gone.find(({ name }) => binds(unit, name));
	const alike = gone.filter((old) => countOf(old) === countOf(unit));
	const beside = alike.find(({ file }) => file.path === unit.file.path);
	const elsewhere = edits.filter((edit) => edit.kind === "added" && edit.after.kind === unit.kind).length <= MAX_REPLACING ? alike[0] : void 0;
	const words = wordsOf$1(unit);
	const speaksAlike = (old) => words.size > 1 && shareIn(words, wordsOf$1(old)) >= MOVED_SUBJECT;
	return namesake ?? gone.find(speaksAlike) ?? (gone.length <= MAX_REPLACED ? beside ?? elsewhere : void 0);
}
function binds({ tokens }, name) {
	return tokens.some(({ text }, at) => text === name && BINDERS.has(tokens[at + 1]?.text ?? ""));
}
function wordsOf$1({ tokens, node, name }) {
	const own = new Set([name, ...localsOf(node)]);
	return new Set(tokens.filter((token) => isIdentifier(token.node) && !own.has(token.text)).map(({ text }) => text));
}
function isPureAddition(stretch, unit, former) {
	const { before: renamed } = versionsFor(unit, former, former, []);
	const added = gapsOf(align(renamed, unit.tokens), unit.tokens.length).filter(({ before }) => !within(renamed, before).some(isTelling)).map(({ after }) => after);
	const positions = unit.tokens.flatMap((token, at) => at >= stretch.start && at < stretch.end && isTelling(token) ? [at] : []);
	const fresh = positions.filter((at) => added.some(({ start, end }) => at >= start && at < end));
	return positions.length > 0 && fresh.length >= ALL_NEW * positions.length;
}
// src/hunt/prove/new-option.ts
async function repairsNewOption(investigation, edit, patch, place) {
	const { parent, commit, step } = place;
	const unit = edit.kind === "changed" ? await counterpartIn(step.code, edit.before) : void 0;
	if (edit.kind !== "changed" || !unit) return false;
	const { before, gap } = edit;
	const addsStatement = gap.before.start === gap.before.end && before.tokens[gap.before.start]?.opensPhrase === true;
	const stretch = stretchIn(unit, {
		unit: before,
		stretch: gap.before
	});
	const words = addsStatement ? wordsOfStatementAt(unit, stretch) : wordsIn(unit, wholePhrases(unit.tokens, stretch));
	const overlay = await investigation.session.overlayAt(investigation.test, commit);
	const used = await namesOfTest(investigation, commit, overlay);
	const fresh = await namesAbsentAt(investigation, parent, overlay, new Set(words.filter((word) => used.has(word))));
	if (fresh.length === 0 || (await renamesIn(step, new Set(fresh))).length > 0) return false;
	if (addsStatement) return isIdleAt(investigation, parent);
	return (await portOf(patch, step.parent, { edits: [edit] })).states.get(edit) === "conflict";
}
function unchainsOption(edit, option) {
	if (edit.kind !== "changed") return false;
	return within(edit.before.tokens, edit.gap.before).filter(({ text }) => /^(?:else|elif)$/.test(text)).some(({ node }) => {
		const above = ancestorsOf(node);
		return above.slice(0, above.findIndex(({ type }) => !/^(?:if|else|elif)_/.test(type))).flatMap((arm) => fieldOf(arm, "condition") ?? []).some(({ text, end }) => end <= node.start && mentions$1(text, option));
	});
}
async function isIdleAt({ test, fix }, commit) {
	const signature = signatureIn(test.resultsAt(commit).at(-1));
	if (signature?.kind !== "assertion" || !isSpecific(signature) || signature.testLine !== test.bug?.signature.testLine) return false;
	const { result, message } = await fix.tryAt(commit);
	return result === "other-failure" && message === signature.message;
}
function wordsOfStatementAt(unit, { start }) {
	const last = unit.tokens[start]?.node;
	const statement = last && ancestorsOf(last).findLast((node) => isStatement(node) && node.end === last.end);
	return unit.tokens.flatMap(({ node }) => statement && isInside(node, statement) ? wordOf(node) ?? [] : []);
}
function wordsIn({ tokens }, stretch) {
	return within(tokens, stretch).flatMap(({ node }) => wordOf(node) ?? []);
}
// src/hunt/prove/skipped-checks.ts
const MAX_CALLEES = 6;
const MAX_FILES_OF_CALLEE = 10;
async function landmarksOf({ file, node, failing }, code) {
	const all = descendantsOf(node).filter((part) => part !== node && isStatement(part));
	const checks = failing.length > 0 ? failing : node === file.root ? [] : all;
	const [innermost] = failing;
	const callbacks = innermost ? descendantsOf(innermost).filter(isBareBody) : [];
	const inTest = (statement) => ({
		file,
		statement,
		key: `${statement.line} ${statement.type} ${ancestorsOf(statement).length}`
	});
	const start = all.slice(0, 1).map((statement) => ({
		...inTest(statement),
		isStart: true
	}));
	return [
		...[...checks, ...callbacks].map(inTest),
		...start,
		...innermost ? await calleesOf(innermost, code) : []
	];
}
async function skipsChecks(investigation, landmarks, trace) {
	const { test, code } = investigation;
	const reached = new Set(landmarks.filter(trace.reached).map(({ key }) => key));
	const missed = landmarks.filter(({ key, isStart }) => !isStart && !reached.has(key));
	if (missed.length === 0) return false;
	const written = await testCodeIn(investigation, NO_OVERLAY);
	if (!test.fix) return missed.some(({ statement }) => statement.line === written?.failing.at(-1)?.line && isStatement(statement));
	const atFix = written ? await landmarksOf(written, code.at(test.fix)) : [];
	const reference = await traceAt(investigation, test.fix, NO_OVERLAY, atFix);
	return atFix.some((one) => reference?.reached(one) && missed.some(({ key }) => key === one.key));
}
async function calleesOf(statement, code) {
	const mayNotRun = (node) => isInside(node, statement) && (isKind(node, "function") || /lambda|closure|generator|comprehension/.test(node.type));
	const calls = callsIn(statement).filter(({ node }) => ancestorsOf(node).some(mayNotRun));
	const landmarks = [];
	for (const name of [...new Set(calls.map((call) => call.name))].slice(0, MAX_CALLEES)) {
		const paths = await code.filesHolding(name);
		const entries = (paths.length > MAX_FILES_OF_CALLEE ? [] : await unitsIn(code, paths)).filter((unit) => unit.name === name).flatMap((unit) => entryOf(unit) ?? []);
		landmarks.push(...entries.map((entry) => ({
			...entry,
			key: name
		})));
	}
	return landmarks;
}
// src/hunt/prove/check-pass.ts
async function checkPass(investigation, parent, commit) {
	const { context, session, test, fix } = investigation;
	const checkOf = (result, detail) => ({
		name: "pass",
		result,
		detail
	});
	const overlay = await session.overlayAt(test, parent);
	const own = await testCodeIn(investigation, overlay);
	if (!own) return checkOf("not-made", "The test is in a language that firstfail cannot read.");
	const { absent, isDeclared, swapped, altered } = await apiChangesOf(investigation, parent, commit, own);
	const { repairs = [] } = await fix.repaired() ?? {};
	const isAuthor = absent.some((option) => repairs.some((edit) => unchainsOption(edit, option))) || await fix.findsFaultWith(parent, commit);
	if (isAuthor && absent.length + altered.length === 0 && !session.suite.needsNeighbours) return checkOf("held", "The parent has every name that the test uses, and lacks the code that the fix corrects.");
	const testsOtherThing = (why) => checkOf("failed", `the test passes, but ${why}, so it does not test the same thing.`);
	const [name] = [...absent, ...swapped];
	const changer = context.history.get(commit)?.parents.includes(parent) ? shortId(commit) : "a later commit";
	const lacksName = testsOtherThing(`${changer} added \`${name}\``);
	const callsOtherwise = (unit) => testsOtherThing(`${changer} changed how \`${unit.name}\` is called`);
	if (name && (test.fix ? !isAuthor : isDeclared)) return lacksName;
	const shifted = altered.find(({ isShifted }) => isShifted);
	if (shifted && !isAuthor) return callsOtherwise(shifted.former);
	const slip = await slipAt(investigation, parent, own);
	if (slip) return checkOf("failed", `the test passes, but only because it takes any error, such as this: ${slip}.`);
	const counterparts = isDeclared ? await counterpartsAt(investigation, parent) : [];
	const entries = await entriesAt(investigation, parent, altered.map(({ former }) => former));
	const landmarks = await landmarksOf(own, await codeAt(investigation, parent));
	const trace = await traceAt(investigation, parent, overlay, [
		...landmarks,
		...counterparts,
		...entries
	]);
	if (isDeclared && !counterparts.some((place) => trace?.reached(place))) return lacksName;
	const isEntered = (unit) => entries.some((entry) => entry.name === unit.name && trace?.reached(entry));
	const missed = expectsError(own) ? altered.find(({ former }) => !isEntered(former)) : void 0;
	if (missed) return callsOtherwise(missed.former);
	if (!trace) return checkOf("not-made", "No trace could be had at the parent.");
	if (await skipsChecks(investigation, landmarks, trace)) return checkOf("failed", "the test passes without reaching the check that shows the bug.");
	const neighbour = await lostNeighbour(investigation, commit, trace);
	return neighbour ? checkOf("failed", `the test passes, but "${neighbour}", which may set it up, fails.`) : checkOf("held", "At the parent the test reaches the check that shows the bug.");
}
async function counterpartsAt(investigation, commit) {
	const { repairs = [] } = await investigation.fix.repaired() ?? {};
	return entriesAt(investigation, commit, repairs.flatMap((edit) => edit.kind === "changed" ? [edit.before] : []));
}
async function entriesAt(investigation, commit, units) {
	const code = await codeAt(investigation, commit);
	const places = [];
	for (const unit of new Set(units)) {
		const counterpart = await counterpartIn(code, unit);
		const entry = counterpart && entryOf(counterpart);
		if (entry) places.push({
			...entry,
			name: unit.name
		});
	}
	return places;
}
async function lostNeighbour({ session, test }, commit, { run }) {
	if (!session.suite.needsNeighbours) return void 0;
	const all = reportedTests(run);
	const failed = all.slice(0, all.findIndex(({ name }) => name === test.name)).filter((one) => resultIn(run, one).status === "failed");
	if (failed.length === 0) return void 0;
	const { run: later } = await session.experiment(test, {
		commit,
		purpose: "drift"
	});
	return failed.find((one) => resultIn(later, one).status === "passed")?.name;
}
// src/hunt/prove/doubts.ts
const MIN_SQUASHED_FILES = 5;
const MAX_SQUASH_SOURCES = 20;
async function withoutBackports(searched, boundaries) {
	const { graph, cherryPicks } = searched.session.space;
	const originals = [];
	for (const node of boundaries) {
		const others = boundaries.filter((other) => other !== node);
		const afterOthers = withDescendants(graph, others);
		if (!(cherryPicks.get(idOf(graph, node)) ?? []).flatMap((id) => graph.nodeOf.get(id) ?? []).some((copy) => others.includes(copy) ? timeOf(searched, copy) < timeOf(searched, node) : afterOthers[copy]) && !await isSquashOf(searched, node, membersOf$2(afterOthers))) originals.push(node);
	}
	return originals.length > 0 ? originals : [...boundaries];
}
async function isSquashOf(searched, node, branch) {
	const { graph } = searched.session.space;
	const [parent] = parentsOf(graph, node);
	const earlier = branch.filter((other) => timeOf(searched, other) < timeOf(searched, node)).sort((a, b) => timeOf(searched, b) - timeOf(searched, a));
	if (parent === void 0 || earlier.length === 0) return false;
	const distanceFrom = async (other) => (await changedFiles(searched.context.store, {
		base: idOf(graph, other),
		fix: idOf(graph, node)
	})).length;
	const [own = 0, ...others] = await Promise.all([parent, ...earlier.slice(0, MAX_SQUASH_SOURCES)].map(distanceFrom));
	return own >= MIN_SQUASHED_FILES && Math.min(...others) < own / 2;
}
function timeOf({ context, session }, node) {
	return Date.parse(context.history.get(idOf(session.space.graph, node))?.date ?? "");
}
async function doubtAbout({ session, test }, node) {
	const { graph } = session.space;
	const commit = idOf(graph, node);
	const own = session.recipeAt(commit);
	for (const parent of parentsOf(graph, node).map((id) => idOf(graph, id))) {
		const theirs = session.recipeAt(parent);
		if (theirs && theirs.variant !== own?.variant) {
			const { outcome } = await session.experiment(test, {
				commit,
				purpose: "drift",
				variant: theirs.variant
			});
			if (outcome === "pass" || theirs.provesOnlyPass && outcome !== "fail") return "Its parent passes only with alterations under which this commit does not show the bug either.";
		}
		const [asOf, parentAsOf] = [own?.resolvedAsOf, theirs?.resolvedAsOf];
		if (asOf && parentAsOf && asOf !== parentAsOf) {
			const { outcome } = await session.experiment(test, {
				commit: parent,
				purpose: "drift",
				asOf
			});
			if (outcome === "fail" || outcome === "fail-differently") return "Its parent passes only with the dependency versions of its own day. There is no lockfile, so the cause is probably a release of a dependency, and no commit here.";
		}
	}
}
// src/hunt/explain/obstacles.ts
const MAX_OBSTACLES = 4;
const MIN_HEADLINE = 60;
const LONGEST_GIST = 200;
function distinctObstacles({ session, test }, nodes) {
	const symptoms = nodes.map((node) => test.judgementAt(idOf(session.space.graph, node))?.symptom);
	return nodes.filter((_, index) => symptoms.indexOf(symptoms[index]) === index).slice(0, MAX_OBSTACLES);
}
function gistOf(message) {
	const headline = firstLine(message);
	return headline.length >= MIN_HEADLINE ? headline : shorten(message.replace(/\s+/g, " "), LONGEST_GIST);
}
function describeObstacles({ session, test }, nodes) {
	const commits = nodes.slice(0, 2).map((node) => idOf(session.space.graph, node));
	const advice = commits.flatMap((commit) => {
		const { outcome, stage, lacksApi } = test.judgementAt(commit) ?? {};
		return outcome === "untestable" && !lacksApi && stage !== "checkout" && stage !== "fixup" && session.recipeAt(commit)?.advice || [];
	});
	return [...commits.map((commit) => {
		const { outcome, stage, isOverruled, message = "its runs disagree" } = test.judgementAt(commit) ?? {};
		if (isOverruled) return `At ${shortId(commit)} ${message}`;
		const what = outcome === "untestable" ? `stops at the ${stage} stage` : "fails in another way";
		return `At ${shortId(commit)} the test ${what}: ${gistOf(message).replace(/[.:]$/, "")}.`;
	}), ...advice.slice(0, 1)].join(" ");
}
// src/hunt/explain/check-label.ts
const RUNS = 2;
async function checkLabel(searched, commit) {
	const { context, session, test } = searched;
	const { space } = session;
	const checkOf = (verdict, reason) => ({
		commit,
		verdict,
		reason,
		complete: true
	});
	const node = space.graph.nodeOf.get(commit);
	if (node === void 0) return checkOf("untestable", "The commit is not an ancestor of the base.");
	const parents = context.history.get(commit)?.parents ?? [];
	const commits = [commit, ...parents];
	const blocked = () => commits.filter((id) => !test.isClearAt(id));
	do {
		const unconfirmed = commits.filter((id) => !test.confirmed.has(id));
		await session.observe(unconfirmed, "confirm", RUNS);
	} while (await session.dropShortcuts());
	for (const id of blocked()) await session.tryLastResorts(id);
	const unreliable = await settleRuns(session, test);
	if (unreliable) return checkOf("untestable", unreliable.reason ?? "");
	if (test.outcomeAt(commit) === "pass") return checkOf("refuted", "The test passes at the commit.");
	const failing = parents.find((parent) => test.outcomeAt(parent) === "fail");
	if (failing) return checkOf("refuted", `The bug already shows at its parent ${shortId(failing)}.`);
	if (context.store.shallowEdges.includes(commit)) return checkOf("untestable", "The clone ends at the commit.");
	const isCuredThere = async () => test.outcomeAt(commit) === "fail-differently" && (await searched.fix.tryAt(commit)).result === "cured";
	if (!parents.every((parent) => test.outcomeAt(parent) === "pass") || !(test.outcomeAt(commit) === "fail" || await isCuredThere())) {
		const nodes = blocked().flatMap((id) => space.graph.nodeOf.get(id) ?? []);
		return checkOf("untestable", describeObstacles(searched, nodes));
	}
	for (const parent of parents) {
		const { result, detail } = await checkPass(searched, parent, commit);
		if (result === "failed") return checkOf("untestable", `At ${shortId(parent)} ${detail}`);
	}
	const doubt = await doubtAbout(searched, node);
	return doubt ? checkOf("untestable", doubt) : checkOf("confirmed", "The bug shows at the commit, and at none of its parents.");
}
function overallCheck(commit, checks, why) {
	const first = (verdict) => checks.find((check) => check.verdict === verdict);
	const refuted = why.complete ? first("refuted") : void 0;
	return first("confirmed") ?? first("untestable") ?? refuted ?? {
		commit,
		verdict: "untestable",
		...why
	};
}
// src/context/relevance.ts
function unreadProse({ project, fixedFiles }, testFiles) {
	if (fixedFiles.length === 0) return () => false;
	const testCode = testFiles.map((file) => project.fix.read(file)).join("\n");
	return (path) => project.isProse(path) && !project.isCodeFile(path) && !project.isTestSide(path) && !testCode.includes(posix.basename(path));
}
function relevanceTo(context, testFiles) {
	const isUnread = unreadProse(context, testFiles);
	const { isTestSide, isHousekeeping } = context.project;
	const fixed = new Set(context.fixedFiles);
	return (path) => fixed.has(path) || !(isUnread(path) || isTestSide(path) || isHousekeeping(path));
}
// src/git/blame.ts
async function blameLines(store, { commit, path, ranges, flags }) {
	if (ranges.length === 0) return [];
	const lines = ranges.map(({ start, count }) => `-L${start},+${count}`);
	const args = [
		"blame",
		"--porcelain",
		"--ignore-revs-file=",
		...flags,
		...lines,
		commit,
		"--",
		path
	];
	return (await orNothing(store.git(args)) ?? "").split(/^\t.*\n/m).flatMap((record) => {
		const [, id, name] = /^([0-9a-f]{40,64}) [\s\S]*?^filename (.*)$/m.exec(record) ?? [];
		const [, parent, earlier] = /^previous (\w+) (.*)$/m.exec(record) ?? [];
		if (!id || !name) return [];
		return [{
			commit: id,
			path: name,
			...parent && earlier ? { previous: {
				commit: parent,
				path: earlier
			} } : {}
		}];
	});
}
// src/git/hints.ts
const MAX_FILES$2 = 8;
const MAX_HUNKS = 30;
const NEARBY_LINES = 5;
const MAX_COMMITS_READ = 5e3;
async function findHints(store, request) {
	const { tip, files, span } = request;
	const sampled = files.slice(0, MAX_FILES$2);
	const [blames, names, recent] = await Promise.all([
		Promise.all(span ? sampled.map((path) => blameFixedLines(store, span, path)) : []),
		Promise.all(sampled.map((path) => formerNames$1(store, tip, path))),
		recentChanges(store, tip)
	]);
	const paths = [...new Set([...files.slice(0, 200), ...names.flat()])];
	const changing = (matches) => recent.filter((change) => change.paths.some(matches)).map(({ commit }) => commit);
	const [loaded, tests] = [new Set(request.loadedFiles), new Set(request.testFiles)];
	return {
		fixedLines: blames.flatMap(({ exact }) => exact),
		nearbyLines: blames.flatMap(({ nearby }) => nearby),
		fixedFiles: paths.length > 0 ? await commitsTouching(store, tip, paths) : [],
		loadedFiles: changing((path) => loaded.has(path)),
		testFiles: changing((path) => tests.has(path)),
		anySource: changing(request.isRelevant),
		manifests: changing(request.isManifest),
		names: paths
	};
}
async function recentChanges(store, tip) {
	const flags = [
		"--no-merges",
		"--no-renames",
		"--name-only",
		"--format=%x00%H",
		`-n${MAX_COMMITS_READ}`
	];
	return splitOutput(await store.git([
		"log",
		...flags,
		tip,
		"--"
	]), "\0").map((record) => {
		const [commit = "", ...paths] = splitOutput(record);
		return {
			commit,
			paths
		};
	});
}
async function commitsTouching(store, tip, paths) {
	return splitOutput(await store.git([
		"rev-list",
		"--full-history",
		"--no-merges",
		tip,
		"--",
		...paths
	]));
}
async function blameFixedLines(store, span, path) {
	const [text, hunks] = await Promise.all([readFileAt(store, span.base, path), hunksOf$1(store, span, path)]);
	const length = text ? text.replace(/\n$/, "").split("\n").length : 0;
	const fixed = hunks.slice(0, MAX_HUNKS).map(({ before }) => before);
	const widened = (ranges, margin) => ranges.map(({ start, count }) => {
		const first = Math.max(1, start - margin);
		return {
			start: first,
			count: Math.min(length, start + count - 1 + margin) - first + 1
		};
	}).filter(({ count }) => count > 0);
	const blame = async (ranges) => (await blameLines(store, {
		commit: span.base,
		path,
		ranges,
		flags: ["-w", "-M"]
	})).map(({ commit }) => commit);
	const replaced = widened(fixed, 0);
	const lines = replaced.map(({ start, count }) => `-L${start},+${count}:${path}`);
	const [exact, around, lineLog] = await Promise.all([
		blame(replaced),
		blame(widened(fixed, NEARBY_LINES)),
		lines.length > 0 ? orNothing(store.git([
			"log",
			"-s",
			"-n20",
			"--format=%H",
			...lines,
			span.base
		])) : ""
	]);
	return {
		exact,
		nearby: [...around, ...lineLog?.match(/^[0-9a-f]{40,64}\b/gm) ?? []]
	};
}
// src/hunt/bisect/search-space.ts
async function searchSpaceOf(context, suite, test, isSearched = () => true) {
	const { store, change, history, fixedFiles, project } = context;
	const loadedFiles = suite.imported.filter((path) => !project.isTestSide(path));
	const graph = buildGraph(test.start, (id) => history.get(id)?.parents.filter(isSearched) ?? []);
	const code = fixedFiles.filter((path) => !project.isSettingsData(path));
	const fixed = code.length > 0 ? code : fixedFiles;
	const hasFix = test.fix !== void 0 && fixed.length > 0;
	const files = hasFix ? fixed : loadedFiles;
	const { names, ...hints } = await findHints(store, {
		tip: test.start,
		files,
		loadedFiles,
		testFiles: suite.files,
		isManifest: project.isManifest,
		isRelevant: relevanceTo(context, suite.files),
		...hasFix ? { span: change } : {}
	});
	const cherryPicks = await findCherryPicks(store, test.start);
	const mainline = new Set(firstParentChain(graph, graph.tip).map((node) => idOf(graph, node)).filter((id) => cherryPicks.has(id)));
	const isBackport = (id) => !mainline.has(id) && (cherryPicks.get(id) ?? []).some((cherryPick) => mainline.has(cherryPick));
	return {
		graph,
		hints,
		prior: buildPrior(graph, {
			...hints,
			fixedFiles: hints.fixedFiles.filter((id) => !isBackport(id))
		}),
		cherryPicks,
		keyFiles: names
	};
}
async function spaceOfFix(context, suite, bad, good) {
	const whole = buildGraph(good, (id) => context.history.get(id)?.parents ?? []);
	const later = withDescendants(whole, [whole.nodeOf.get(bad)]);
	const isSearched = (commit) => later[whole.nodeOf.get(commit) ?? -1] === 1;
	return {
		...await searchSpaceOf(context, suite, {
			start: good,
			fix: void 0
		}, isSearched),
		isReversed: true
	};
}
const REVERSED = {
	pass: "fail",
	fail: "pass",
	"fail-differently": "untestable",
	untestable: "untestable"
};
function searchStateOf(test, { graph, prior, isReversed }) {
	const observations = new Map();
	for (const commit of test.commits) {
		const node = graph.nodeOf.get(commit);
		const judgement = test.judgementAt(commit);
		if (node === void 0 || !judgement) continue;
		observations.set(node, isReversed ? {
			...judgement,
			outcome: REVERSED[judgement.outcome]
		} : judgement);
	}
	return {
		graph,
		prior,
		observations,
		origins: [...test.origins].flatMap((commit) => graph.nodeOf.get(commit) ?? [])
	};
}
function sidesOf({ graph }, commit) {
	const later = withDescendants(graph, [graph.nodeOf.get(commit)]);
	const sideOf = (other) => later[graph.nodeOf.get(other) ?? -1];
	return {
		isSince: (other) => sideOf(other) === 1,
		isBefore: (other) => sideOf(other) === 0
	};
}
// src/hunt/select/cannot-run.ts
const OUT_OF_TIME$2 = /stopped after [\d.]+ s|^The test did not finish in time/;
const NEEDS_SERVICE = /ECONNREFUSED|connection refused|could not connect|Docker environment/i;
const NEEDS_LOGIN = /\bE?40[13]\b|unauthori[sz]ed|authentication/i;
const CURES = {
	checkout: "Check that the clone is whole, with `git fsck`.",
	fixup: "Correct the fixup script.",
	install: `If the project has its own way to install, set \`install\` in ${CONFIG_PATH}.`,
	"source-build": `If the project has its own way to build, set \`build\` in ${CONFIG_PATH}.`,
	"test-build": `If it loads for you, set \`build\`, \`runner\`, \`runner-args\` or \`test\` in ${CONFIG_PATH}.`,
	run: `If it passes for you, set \`runner-args\`, \`env\`, \`working-directory\` or \`test\` in ${CONFIG_PATH}.`
};
function cannotRunAtFix(context, listing, test) {
	const { outcome, stage = "run", message = "The runner reported no test." } = judgeIn(listing.run, test);
	const what = outcome === "fail" ? "it fails" : `it stops at the ${stage} stage`;
	const { fullerStop } = listing;
	const fuller = fullerStop ? `\nWith more of the project's own set-up, it stops at the ${fullerStop.stage} stage: ${fullerStop.cause}` : "";
	return outOfTime(listing.run, [test], "fix") ?? {
		...emptyFinding("unusable", [test], `${context.project.script ? "There" : "At the fix"} ${what}: ${message}${fuller}`),
		cure: withheldCure(context, listing.probers.suite, message) ?? cureAt(stage, message)
	};
}
function outOfTime(run, tests, place) {
	const stopped = tests.map((test) => resultIn(run, test)).find((result) => {
		const message = result.status === "not-run" ? result.cause : signatureIn(result)?.message;
		return result.status !== "failed" && OUT_OF_TIME$2.test(message ?? "");
	});
	if (!stopped || !("stage" in stopped)) return void 0;
	const reason = `At the ${place} it ran out of time in the ${stopped.stage} stage.`;
	return {
		...emptyFinding("unusable", tests, reason),
		complete: false,
		cure: "Raise `stage-time-limit`."
	};
}
function withheldCure({ project, withheldVariables }, suite, message = "") {
	const text = [message, ...[
		...suite.files,
		...suite.imported.filter(project.isTestSide),
		".npmrc",
		".yarnrc.yml"
	].map((path) => project.fix.read(path) ?? "")].join("\n");
	const read = withheldVariables.filter((name) => new RegExp(`(?:['"$]|\\$\\{|\\benv\\.)${name}\\b`).test(text));
	if (read.length === 0) return void 0;
	return `The tests read ${listSome(read.map((name) => `\`${name}\``))}, which firstfail does not pass on unless \`env\` in ${CONFIG_PATH} lists it.`;
}
function cureAt(stage, message) {
	if (stage === "install" && NEEDS_LOGIN.test(message)) return `If a registry needs a login, list the variables that hold it under \`env\` in ${CONFIG_PATH}.`;
	if (stage !== "install" && NEEDS_SERVICE.test(message)) return "It seems to need a service. Start that before firstfail runs, and list its variables under `env`.";
	return CURES[stage];
}
// src/hunt/explain/finding.ts
const MAX_SUSPECTS = 5;
function findingOf(searched, answer, complete) {
	const { context, session, test } = searched;
	const { graph, hints } = session.space;
	const { head, base } = context.change;
	const [first = graph.tip] = answer.commits;
	const named = answer.roles.flatMap(([role, nodes]) => nodes.map((node) => ({
		role,
		commit: idOf(graph, node)
	})));
	const evidence = [...[...test.fix ? [{
		role: "fix",
		commit: test.fix
	}] : [], {
		role: test.start === base ? "base" : "fix",
		commit: test.start
	}], ...named].flatMap(({ role, commit }) => {
		const judgement = test.judgementAt(commit);
		if (!judgement || !test.hasRunsAt(commit, "plain", "replay", "doubtful")) return [];
		const { outcome, message } = judgement;
		const runs = test.countRuns(commit, outcome);
		return [{
			commit: role === "fix" ? head : commit,
			role,
			outcome,
			runs,
			...message ? { message } : {}
		}];
	});
	const namedCommits = named.map(({ commit }) => commit);
	const merge = ["culprit", "fixed-by"].includes(answer.verdict) ? mainlineMergeOf(graph, first) : void 0;
	const earlier = withAncestors(graph, [first]);
	const blamed = [...new Set(hints.fixedLines)].filter((commit) => earlier[graph.nodeOf.get(commit) ?? -1]);
	return {
		tests: [{
			file: test.file,
			name: test.name
		}],
		verdict: answer.verdict,
		commits: answer.commits.map((node) => idOf(graph, node)),
		complete,
		fixVerified: test.fix !== void 0,
		...answer.reason ? { reason: answer.reason } : {},
		...test.bug ? { failure: test.bug.signature.message } : {},
		evidence,
		...answer.checks?.length ? { checks: answer.checks } : {},
		...answer.writtenIn ? { writtenIn: answer.writtenIn } : {},
		...merge === void 0 ? {} : { mergedBy: idOf(graph, merge) },
		suspects: answer.verdict === "at-least-since" ? blamed.slice(0, MAX_SUSPECTS) : [],
		alterations: alterationsAt(searched, namedCommits),
		exitCodeOnly: session.suite.probers.harness.exitCodeOnly
	};
}
function alterationsAt({ context, session, test }, commits) {
	const { fixup } = context;
	const { files, carried } = session.suite.probers.suite;
	const copied = files.filter((file) => carried.includes(file) && file !== context.project.script);
	const support = carried.length - copied.length;
	const more = support > 0 ? `, with ${support} test-side file${support === 1 ? "" : "s"}` : "";
	return [
		...copied.length > 0 ? [`Copied ${listSome(copied)} from the fix${more}.`] : [],
		...asList(session.suite.probers.harness.ownWay),
		...fixup ? [`Ran the fixup script ${fixup.path}.`] : [],
		...session.suite.probers.harness.toolbox ? ["Used the fix's test tools, with each commit's own runtime dependencies."] : [],
		...new Set(commits.flatMap((commit) => test.adjustmentsAt(commit).map(({ note }) => note))),
		...new Set(commits.flatMap((commit) => session.recipeAt(commit)?.alterations ?? []))
	];
}
// src/hunt/explain/explain.ts
function explain(searched, proof) {
	if (proof.kind === "unreliable") return proof.finding;
	if (proof.kind === "range") return findingOf(searched, candidates(searched, proof), true);
	if (proof.kind === "never-passed") return withoutPass(searched, proof.failure, true);
	const { verdict, commits, reason, checks, writtenIn } = proof;
	const answer = verdict === "culprit" ? culprit(searched, commits) : atLeastSince(searched, commits[0]);
	const reasons = [reason, verdict === "at-least-since" ? answer.reason : void 0].filter(Boolean).join(" ");
	return findingOf(searched, {
		...answer,
		verdict,
		reason: reasons,
		checks,
		writtenIn
	}, true);
}
function explainSoFar(searched, reason) {
	const conclusion = conclude(searchStateOf(searched.test, searched.session.space));
	if (conclusion.kind === "never-passed" && !searched.test.fix) return withoutPass(searched, conclusion.failure, false);
	const answer = conclusion.kind === "boundary" ? {
		verdict: "candidates",
		commits: conclusion.commits,
		roles: [["oldest-failure", conclusion.commits]]
	} : conclusion.kind === "range" ? candidates(searched, conclusion) : atLeastSince(searched, conclusion.failure);
	return findingOf(searched, {
		...answer,
		reason
	}, false);
}
function withoutPass(searched, failure, complete) {
	const { context, session, test } = searched;
	const { roles, reason: obstacle } = atLeastSince(searched, failure);
	const message = firstLine(test.bug?.signature.message ?? "").replace(/[.:]$/, "");
	const oldest = shortId(idOf(session.space.graph, failure));
	const { script } = context.project;
	const reason = `It ${script ? "" : "has no fix, and "}fails as far back as ${oldest}: ${message}. ${obstacle}`.trim();
	const cure = withheldCure(context, session.suite.probers.suite, message) ?? (script ? "Check that it exits with 0 when the bug is absent, and name a revision where it does with --good." : "Commit a fix that makes it pass, and run firstfail on that.");
	return {
		...findingOf(searched, {
			verdict: "unusable",
			commits: [],
			roles,
			reason
		}, complete),
		cure
	};
}
function culprit({ session }, commits) {
	const parents = commits.flatMap((node) => parentsOf(session.space.graph, node));
	return {
		verdict: "culprit",
		commits,
		roles: [["culprit", commits], ["parent", [...new Set(parents)]]]
	};
}
function candidates(searched, range) {
	const blocked = new Set(range.blocked);
	const blockedCandidates = range.commits.filter((node) => blocked.has(node));
	const obstacles = distinctObstacles(searched, blockedCandidates);
	return {
		verdict: "candidates",
		commits: range.commits,
		roles: [
			["oldest-failure", range.failures],
			["obstacle", obstacles],
			["last-pass", range.lastPasses]
		],
		reason: range.reason ?? describeObstacles(searched, obstacles)
	};
}
function atLeastSince(searched, failure) {
	const { session, test } = searched;
	const { graph } = session.space;
	const { store } = searched.context;
	const blocked = parentsOf(graph, failure).filter((node) => test.judgementAt(idOf(graph, node))).filter((node) => !test.isClearAt(idOf(graph, node)));
	const isEdge = store.shallowEdges.includes(idOf(graph, failure));
	return {
		verdict: "at-least-since",
		commits: [failure],
		roles: [["oldest-failure", [failure]], ["obstacle", blocked]],
		reason: isEdge ? `The clone is shallow and ends here (${store.fetchProblem}). ${DEEPEN_ADVICE}` : describeObstacles(searched, blocked)
	};
}
// src/search/guesses.ts
function guessesAfter(state, node, count) {
	const guesses = new Set();
	const scenarios = [];
	let last = {
		state,
		node,
		chance: 1
	};
	for (let step = 0; last && step < count; step++) {
		scenarios.push(...scenariosAfter(last));
		last = scenarios.sort((a, b) => a.chance - b.chance).pop();
		if (last) guesses.add(last.node);
	}
	return [...guesses];
}
function scenariosAfter({ state, node, chance }) {
	const suspects = locateFrontiers(state).flatMap((frontier) => frontier.suspects);
	const below = withAncestors(state.graph, [node]);
	const older = suspects.filter((suspect) => below[suspect]);
	const failing = weightOf(state, older) / weightOf(state, suspects);
	return [["fail", failing], ["pass", 1 - failing]].flatMap(([outcome, share]) => {
		const observations = new Map(state.observations).set(node, {
			outcome,
			symptom: outcome
		});
		const next = {
			...state,
			observations
		};
		return nextProbes(next).slice(0, 1).map((following) => ({
			state: next,
			node: following,
			chance: chance * share
		}));
	});
}
// src/hunt/bisect/bisect.ts
const CONFIRMING_RUNS = 2;
const PROBES_TO_FINISH = 8;
function bisect(session, test, review) {
	return searchAndConfirm(session, test, review).finally(() => session.stopLookingAhead());
}
async function searchAndConfirm(session, test, review) {
	const { space, context } = session;
	const idsOf = (nodes) => nodes.map((node) => idOf(space.graph, node));
	await session.loadCachedRuns(test);
	let probeMs = 0;
	for (;;) {
		while (test.unadapted.size > 0) await session.separateUnadapted(test);
		if (await session.dropShortcuts()) await recheckStart(session, test);
		const finding = await settleRuns(session, test);
		if (finding) {
			await session.suite.probers.cache.discard();
			return {
				kind: "unreliable",
				finding
			};
		}
		const state = searchStateOf(test, space);
		context.emit({
			type: "narrowed",
			suspects: countSuspects(state)
		});
		if (await changesAny(locateFrontiers(state), review)) continue;
		const next = context.workspace.deadline - performance.now() < PROBES_TO_FINISH * probeMs && conclude(state).kind === "boundary" ? [] : nextProbes(state);
		const [first] = next;
		if (first !== void 0) {
			const spareJobs = session.suite.probers.jobs - next.length;
			const started = performance.now();
			await session.search(idsOf(next), () => idsOf(guessesAfter(state, first, spareJobs)));
			probeMs = (probeMs + performance.now() - started) / 2;
			continue;
		}
		const conclusion = conclude(state);
		const restsOn = [...new Set(idsOf(keyCommits(session, conclusion)))];
		const unconfirmed = restsOn.filter((commit) => !test.confirmed.has(commit));
		if (unconfirmed.length === 0) return conclusion;
		await session.observe(unconfirmed, "confirm", CONFIRMING_RUNS, restsOn);
	}
}
async function changesAny(frontiers, review) {
	for (const frontier of frontiers) if (await review(frontier)) return true;
	return false;
}
function keyCommits({ space }, conclusion) {
	const withParents = (nodes) => nodes.flatMap((node) => [node, ...parentsOf(space.graph, node)]);
	if (conclusion.kind === "boundary") return withParents(conclusion.commits);
	if (conclusion.kind === "never-passed") return [conclusion.failure];
	return [
		...conclusion.failures,
		...conclusion.lastPasses,
		...withParents(conclusion.firstFailures)
	];
}
// src/probe/schedule/lookahead.ts
var Lookahead = class {
	jobs;
	begun = new Map();
	constructor(jobs) {
		this.jobs = jobs;
	}
	async take(wanted) {
		const open = wanted.filter(({ key }) => !this.begun.get(key)?.isOver).slice(0, this.jobs);
		await this.cancel((key, { isOver }) => !(isOver ? wanted : open).some((probe) => probe.key === key));
		for (const probe of open) if (!this.begun.has(probe.key)) this.begun.set(probe.key, speculate(probe.start));
		for (const { key } of wanted.filter(({ isCertain }) => isCertain)) this.begun.get(key)?.release();
		const [{ key }] = wanted;
		const { result } = this.begun.get(key);
		this.begun.delete(key);
		return result;
	}
	async cancel(isUseless = () => true) {
		const useless = [...this.begun].filter(([key, probe]) => isUseless(key, probe));
		for (const [key] of useless) this.begun.delete(key);
		await Promise.all(useless.map(([, probe]) => probe.cancel()));
	}
};
// src/hunt/bisect/adjustment.ts
async function overlayOf(adjustments, commit) {
	let overlay = NO_OVERLAY;
	let footprint = "";
	for (const adjustment of adjustments) {
		const layer = await adjustment.layerFor(commit, overlay);
		overlay = withLayer(overlay, layer);
		footprint += layer.footprint ?? "";
	}
	return {
		overlay,
		footprint
	};
}
// src/hunt/bisect/equivalent-commits.ts
var EquivalentCommits = class {
	store;
	isRelevant;
	digests = new Map();
	constructor(store, isRelevant) {
		this.store = store;
		this.isRelevant = isRelevant;
	}
	async firstLike(commit, others) {
		const [own, ...theirs] = await Promise.all([commit, ...others].map((one) => this.digestAt(one)));
		return others[theirs.indexOf(own)];
	}
	digestAt(commit) {
		const digest = this.digests.get(commit) ?? listTree(this.store, commit).then((files) => digestOf$1([...files].filter(([path]) => this.isRelevant(path))));
		this.digests.set(commit, digest);
		return digest;
	}
};
// src/hunt/bisect/test-history.ts
const EMPTY_PASS = {
	outcome: "untestable",
	symptom: "empty pass",
	stage: "run",
	lacksApi: true,
	isOverruled: true
};
const OTHER_FAILURE = {
	outcome: "fail-differently",
	symptom: "other fault",
	isOverruled: true
};
var TestHistory = class {
	file;
	name;
	selector;
	start;
	fix;
	bug;
	passesNeeded = 1;
	confirmed;
	unadapted = new Set();
	adjustments = [];
	otherFailures = new Map();
	emptyPasses = [];
	origins = new Set();
	runs = new Map();
	constructor(test, suite) {
		this.file = test.file;
		this.name = test.name;
		this.selector = test.selector;
		this.start = test.start;
		this.fix = test.fix;
		this.bug = test.bug;
		this.confirmed = new Set(controlCommits(test));
		for (const commit of this.confirmed) for (const run of suite.controlRunsAt(commit)) this.record(commit, resultIn(run, test));
	}
	record(commit, result, kind = "plain") {
		this.runs.set(commit, [...this.runs.get(commit) ?? [], {
			result,
			kind
		}]);
	}
	forget(commit) {
		this.runs.delete(commit);
		this.confirmed.delete(commit);
		this.unadapted.delete(commit);
		this.otherFailures.delete(commit);
	}
	adjustmentsAt(commit) {
		return commit === this.start || commit === this.fix ? [] : this.adjustments.filter(({ appliesTo }) => appliesTo(commit));
	}
	get commits() {
		return [...this.runs.keys()];
	}
	resultsAt(commit) {
		return (this.runs.get(commit) ?? []).map(({ result }) => result);
	}
	hasRunsAt(commit, ...kinds) {
		return (this.runs.get(commit) ?? []).some(({ kind }) => kinds.includes(kind));
	}
	judgementsAt(commit) {
		const empty = commit === this.fix ? void 0 : this.emptyPasses.find(({ appliesTo }) => appliesTo(commit));
		const other = this.otherFailures.get(commit);
		return this.resultsAt(commit).map((result) => {
			const judgement = judge(result, this.bug);
			if (judgement.outcome === "pass" && empty) return {
				...EMPTY_PASS,
				message: empty.why
			};
			return judgement.outcome === "fail" && other ? {
				...OTHER_FAILURE,
				...other
			} : judgement;
		});
	}
	settlementAt(commit) {
		const outcomes = this.judgementsAt(commit).map(({ outcome }) => outcome);
		return settle(outcomes, this.passesNeeded);
	}
	judgementAt(commit) {
		const settlement = this.runs.has(commit) ? this.settlementAt(commit) : void 0;
		if (settlement?.state !== "settled") return void 0;
		const { outcome } = settlement;
		return this.judgementsAt(commit).findLast((run) => run.outcome === outcome) ?? {
			outcome,
			symptom: "unsteady"
		};
	}
	outcomeAt(commit) {
		return this.judgementAt(commit)?.outcome;
	}
	isClearAt(commit) {
		return isClear(this.judgementAt(commit));
	}
	countRuns(commit, outcome) {
		const runs = (this.runs.get(commit) ?? []).filter(({ kind }) => kind !== "replay" && kind !== "inferred");
		return Math.max(1, runs.filter(({ result }) => judge(result, this.bug).outcome === outcome).length);
	}
};
// src/hunt/bisect/session.ts
const ALTERED_TOO_MUCH = {
	status: "not-run",
	stage: "run",
	cause: "The commit was altered too much for a failure to count."
};
const NO_PROJECT = {
	status: "not-run",
	stage: "checkout",
	cause: "The code under test does not exist in this commit."
};
var BisectSession = class {
	context;
	suite;
	space;
	tests;
	active;
	retried = new Set();
	experiments = new Map();
	fromMainRoot;
	lookahead;
	equivalents;
	constructor(context, suite, space, tests) {
		this.context = context;
		this.suite = suite;
		this.space = space;
		this.tests = tests.map((test) => new TestHistory(test, suite));
		this.active = this.tests;
		this.fromMainRoot = withDescendants(space.graph, [0]);
		this.lookahead = new Lookahead(suite.probers.jobs);
		if (!context.fixup && context.config.test === void 0) this.equivalents = new EquivalentCommits(context.store, relevanceTo(context, suite.probers.suite.files));
	}
	*eachTest() {
		for (const [index, test] of this.tests.entries()) {
			this.active = this.tests.slice(index).filter(({ adjustments }) => isSameList(adjustments, test.adjustments));
			yield test;
		}
		this.active = this.tests;
	}
	async observe(commits, purpose, runs = 1, confirms) {
		await this.stopLookingAhead();
		await allDone(commits, this.suite.probers.jobs, async (commit) => {
			for (const tests of groupBy(this.active, (test) => this.firstAdjustedLike(test, commit)).values()) {
				const owed = tests.some((test) => test.hasRunsAt(commit, "inferred")) ? 1 : 0;
				const request = {
					...await this.requestFor(commit, purpose, tests),
					runs: runs + owed,
					confirms
				};
				await this.record(commit, purpose, await this.suite.probe(request), tests);
			}
		});
	}
	async adjust(test, adjustments, isShared = false) {
		await this.stopLookingAhead();
		if (!isShared) this.active = [test];
		const changed = [...test.adjustments, ...adjustments].filter((one) => test.adjustments.includes(one) !== adjustments.includes(one));
		const isOutdated = (commit) => !this.isControl(commit) && changed.some(({ appliesTo }) => appliesTo(commit));
		for (const one of this.active) {
			one.adjustments = adjustments;
			for (const commit of one.commits.filter(isOutdated)) one.forget(commit);
		}
		for (const commit of [...this.retried].filter(isOutdated)) this.retried.delete(commit);
	}
	async loadCachedRuns(test) {
		for (const commit of [...await this.suite.probers.cache.searchedCommits()]) if (this.space.graph.nodeOf.has(commit) && test.resultsAt(commit).length === 0 && await this.suite.isCached(await this.requestFor(commit, "search"))) await this.observe([commit], "search");
	}
	async search(wanted, guesses) {
		const [commit = ""] = wanted;
		const equivalent = await this.equivalentOf(commit);
		if (equivalent) {
			for (const test of this.active) test.record(commit, typicalResult(test, equivalent), "inferred");
			return;
		}
		const later = [...new Set([...wanted, ...guesses()])].slice(1, 2 * this.suite.probers.jobs - 1);
		const equivalents = await Promise.all(later.map((other) => this.equivalentOf(other)));
		const probeOf = (other) => ({
			key: other,
			isCertain: wanted.includes(other),
			start: async (speculation) => this.suite.probe({
				...await this.requestFor(other, "search"),
				speculation
			})
		});
		const others = later.filter((_, index) => !equivalents[index]).map(probeOf);
		await this.record(commit, "search", await this.lookahead.take([probeOf(commit), ...others]));
	}
	async separateUnadapted(test) {
		const [commit] = test.unadapted;
		if (commit === void 0) return;
		await this.stopLookingAhead();
		this.active = this.active.filter(({ unadapted }) => unadapted.has(commit));
		const commits = [...test.unadapted];
		for (const other of this.active) for (const one of commits) if (other.unadapted.has(one)) other.forget(one);
		await this.observe(commits, "search");
	}
	stopLookingAhead() {
		return this.lookahead.cancel();
	}
	async dropShortcuts() {
		const shortcutsOf = (test) => test.commits.filter((commit) => test.hasRunsAt(commit, "doubtful", "inferred"));
		const isMisled = (test) => shortcutsOf(test).some((commit) => new Set(test.judgementsAt(commit).map(({ outcome }) => outcome)).size > 1);
		if (!this.active.some(isMisled)) return false;
		await this.stopLookingAhead();
		this.equivalents = void 0;
		this.suite.probers.isolation.forbidOverlap();
		this.suite.probers.isolation.forbidIncrementalBuilds();
		await this.suite.probers.cache.discard();
		for (const test of this.active) for (const commit of shortcutsOf(test)) test.forget(commit);
		return true;
	}
	async experiment(test, request) {
		await this.stopLookingAhead();
		const { commit, purpose } = request;
		const overlay = request.overlay ?? await this.overlayAt(test, commit);
		const variant = request.variant ?? (this.isControl(commit) ? this.suite.variant : void 0);
		const isShared = purpose !== "trace" && Object.keys(overlay.tests).length === 0 && this.active.length > 1;
		const whole = {
			...request,
			overlay,
			variant,
			targets: isShared ? this.active : [test]
		};
		const keyFor = (one) => JSON.stringify([
			request,
			overlay,
			one.file,
			one.name
		]);
		const probing = getOrCompute(this.experiments, keyFor(test), () => this.suite.probe(whole));
		const { runs, recipeIndex } = await probing;
		for (const other of whole.targets) if (isClear(judgeIn(runs[0], other))) this.experiments.set(keyFor(other), probing);
		return {
			...judgeIn(runs[0], test),
			run: runs[0],
			recipeIndex
		};
	}
	async overlayAt(test, commit) {
		return (await overlayOf(test.adjustmentsAt(commit), commit)).overlay;
	}
	recipeAt(commit) {
		return this.suite.probers.lastChoiceAt(commit)?.recipe;
	}
	async tryLastResorts(commit) {
		if (this.retried.has(commit) || !this.suite.probers.lastChoiceAt(commit)?.hasLastResort) return false;
		this.retried.add(commit);
		for (const test of this.active) test.forget(commit);
		await this.observe([commit], "search");
		return true;
	}
	isControl(commit) {
		return this.active.some(({ start, fix }) => commit === start || commit === fix);
	}
	firstAdjustedLike(test, commit) {
		return this.active.find((other) => isSameList(other.adjustmentsAt(commit), test.adjustmentsAt(commit)));
	}
	async requestFor(commit, purpose, targets = this.active) {
		const variant = this.isControl(commit) ? this.suite.variant : void 0;
		const overlay = await this.overlayAt(targets[0], commit);
		const likely = purpose === "search" ? this.choiceAfter(commit) : void 0;
		return {
			commit,
			purpose,
			targets,
			variant,
			lastResorts: this.retried.has(commit),
			overlay,
			likely
		};
	}
	choiceAfter(commit) {
		const { graph } = this.space;
		const [test] = this.active;
		const { isSince } = sidesOf(this.space, commit);
		const [nearest] = (test?.commits ?? []).filter((other) => isSince(other) && test?.isClearAt(other)).sort((a, b) => (graph.nodeOf.get(a) ?? 0) - (graph.nodeOf.get(b) ?? 0));
		return nearest === void 0 ? void 0 : this.suite.probers.lastChoiceAt(nearest);
	}
	async equivalentOf(commit) {
		const isKnown = (other) => this.space.graph.nodeOf.has(other) && this.active.every((test) => test.passesNeeded === 1 && !test.hasRunsAt(other, "replay") && test.isClearAt(other));
		return this.equivalents?.firstLike(commit, this.active[0]?.commits.filter(isKnown) ?? []);
	}
	async record(commit, purpose, { runs, recipe }, tests = this.active) {
		const lacksProject = !this.isControl(commit) && await this.lacksProject(commit);
		const endedEarly = purpose === "search" && !lacksProject && tests.some((test) => isClear(judgeIn(runs[0], test)));
		const inPlaceOfFailure = lacksProject ? NO_PROJECT : recipe?.provesOnlyPass ? ALTERED_TOO_MUCH : void 0;
		for (const test of tests) {
			for (const run of runs) {
				const result = resultIn(run, test);
				const isDoubtful = run.tookShortcut || run.isCached || this.suite.probers.isolation.mayBeStale(purpose);
				const kind = purpose === "replay" ? "replay" : isDoubtful ? "doubtful" : "plain";
				test.record(commit, result.status === "passed" ? result : inPlaceOfFailure ?? result, kind);
			}
			if (purpose === "confirm") test.confirmed.add(commit);
			if (endedEarly && !isClear(judgeIn(runs[0], test))) test.unadapted.add(commit);
		}
	}
	async lacksProject(commit) {
		const { graph, keyFiles } = this.space;
		const node = graph.nodeOf.get(commit);
		const isImported = node !== void 0 && !this.fromMainRoot[node];
		if (!isImported && !this.suite.probers.harness.exitCodeOnly) return false;
		return keyFiles.length > 0 ? !await holdsAnyOf(this.context.store, commit, keyFiles) : isImported;
	}
};
function isSameList(a, b) {
	return a.length === b.length && a.every((one, index) => one === b[index]);
}
function typicalResult(test, commit) {
	const outcome = test.outcomeAt(commit);
	return test.resultsAt(commit).findLast((result) => judge(result, test.bug).outcome === outcome);
}
// src/hunt/explain/find-fix.ts
async function findFixOf(search) {
	const { context, session, test } = search;
	const { head, fix } = context.change;
	if (!test.fix) return emptyFinding("unusable", [test], `It fails at ${shortId(head)} too, so nothing has fixed it.`);
	const result = await bisect(session, test, async () => false);
	if (result.kind === "unreliable") return result.finding;
	if (result.kind !== "boundary") return findingOf(search, unconfirmed(search, result), true);
	const { graph } = session.space;
	const [first] = result.commits;
	if (idOf(graph, first) === fix && fix !== head) return emptyFinding("unusable", [test], "It passes only with the uncommitted changes.");
	const onBranch = await searchOfMergedBranch(search, first);
	if (onBranch) return {
		...await findFixOf(onBranch),
		mergedBy: idOf(graph, first)
	};
	const roles = [["first-pass", result.commits], ["parent", [...new Set(result.commits.flatMap((node) => parentsOf(graph, node)))]]];
	return findingOf(search, {
		verdict: "fixed-by",
		commits: result.commits,
		roles
	}, true);
}
function fixSoFar(searched, reason) {
	const conclusion = conclude(searchStateOf(searched.test, searched.session.space));
	return findingOf(searched, {
		...unconfirmed(searched, conclusion),
		reason
	}, false);
}
function unconfirmed(searched, conclusion) {
	if (conclusion.kind !== "range") {
		const commits = conclusion.kind === "boundary" ? conclusion.commits : [conclusion.failure];
		return {
			verdict: "candidates",
			commits,
			roles: [["first-pass", commits]]
		};
	}
	const obstacles = distinctObstacles(searched, conclusion.blocked);
	return {
		verdict: "candidates",
		commits: conclusion.commits,
		roles: [["first-pass", conclusion.failures], ["obstacle", obstacles]],
		reason: describeObstacles(searched, obstacles)
	};
}
async function searchOfMergedBranch({ context, session, test }, node) {
	const { graph } = session.space;
	const parents = context.history.get(idOf(graph, node))?.parents ?? [];
	const inside = parents.find((parent) => graph.nodeOf.has(parent));
	for (const tip of parents.filter((parent) => !graph.nodeOf.has(parent))) {
		const fork = await mergeBase(context.store, inside, tip);
		if (!fork || fork === tip) continue;
		const space = await spaceOfFix(context, session.suite.probers.suite, fork, tip);
		const below = new BisectSession(context, session.suite, space, [test]);
		const own = below.tests[0];
		await below.observe([tip, fork], "search");
		if (own.outcomeAt(tip) === "pass" && own.outcomeAt(fork) === "fail") return {
			context,
			session: below,
			test: own
		};
	}
}
// src/hunt/missing-toolchains.ts
async function withMissingToolchains(inContext, huntChange) {
	const [first, downloaded] = await inContext(async (context) => {
		const result = await huntChange(context);
		return [result, await downloadMissing(context, result)];
	});
	if (downloaded.length === 0) return first;
	const second = await inContext(huntChange);
	const [before, after] = [first.findings[0], second.findings[0]];
	const result = before && after && (after.complete ? !isStronger(before, after) : isStronger(after, before)) ? second : first;
	return {
		...result,
		probes: [...first.probes, ...second.probes],
		commitInfo: {
			...first.commitInfo,
			...second.commitInfo
		},
		notes: [...result.notes, `Downloaded ${downloaded.join(" and ")}, and hunted again.`],
		seconds: second.seconds
	};
}
async function downloadMissing(context, result) {
	const { config, workspace, toolchainStore, emit } = context;
	if (config.test !== void 0 && !context.change.script) return [];
	const missing = new Map();
	for (const finding of result.findings.filter(({ complete }) => complete)) {
		const one = await missingFor(context, result, finding);
		if (one) missing.set(one.source.nameOf(one.release), one);
	}
	const downloaded = [];
	for (const [name, { source, release }] of missing) {
		const isAllowed = config["download-toolchains"] !== false;
		if (isAllowed) emit({
			type: "phase",
			text: `Downloading ${name}`
		});
		const shell = {
			env: workspace.env,
			signal: workspace.signal,
			timeLimitMs: workspace.stageLimitMs
		};
		if (isAllowed && await downloadToolchain(source, release, toolchainStore, shell).catch(() => false)) downloaded.push(name);
		else {
			const why = isAllowed ? "It could not be downloaded" : "`download-toolchains` is off";
			result.notes.push(`${name} may let the test run in more commits. ${why}, so install it yourself.`);
		}
	}
	return downloaded;
}
async function missingFor(context, result, finding) {
	const { store, history, project, change } = context;
	const source = languageOf(finding.tests[0]?.file ?? "")?.toolchain;
	const isAtFix = finding.verdict === "unusable" && finding.evidence.length === 0;
	const commit = isAtFix ? change.fix : brokenCommitOf(result, finding);
	if (!source || !commit) return void 0;
	const text = (await Promise.all(source.files.map((path) => readFileAt(store, commit, path)))).join("\n");
	const installed = (await project.toolchains(source.finder)).map(source.releaseOf);
	const required = isAtFix ? releaseNeededBy(project.fix, source) : source.required(text);
	if (required && !installed.some((release) => release >= required)) return {
		source,
		release: required
	};
	const release = source.ofItsDay(text, history.get(commit)?.date ?? "");
	const isNear = installed.some((other) => other <= release + source.tolerance);
	return isAtFix || isNear || !Number.isFinite(release) ? void 0 : {
		source,
		release
	};
}
function brokenCommitOf({ probes, transplantability, label }, { evidence, tests }) {
	if (transplantability || label) return void 0;
	const isBroken = (commit) => {
		const last = probes.filter((probe) => probe.commit === commit && probe.purpose === "search").flatMap((probe) => probe.tests).findLast((run) => tests.some((test) => isSameTest(test, run)));
		return last?.outcome === "untestable" && !last.lacksApi && last.stage !== "checkout" && last.stage !== "fixup";
	};
	return evidence.find(({ role, commit }) => role === "obstacle" && isBroken(commit))?.commit;
}
// src/model/shuffle.ts
function shuffled(items, seed, keyOf) {
	return items.map((item) => ({
		item,
		rank: createHash("sha256").update(`${seed} ${keyOf(item)}`).digest("hex")
	})).sort((a, b) => a.rank < b.rank ? -1 : 1).map(({ item }) => item);
}
// src/hunt/mode.ts
async function modeOf({ store, history, change, config }, { label, sample, shard, good, seeksFix }) {
	if (label !== void 0) return {
		kind: "label",
		commit: await resolveRevision(store, label)
	};
	if (seeksFix) return { kind: "fixed" };
	if (!config.exhaustive && !shard && !sample) return good === void 0 ? { kind: "search" } : {
		kind: "search",
		good: await goodAncestor(store, change, good)
	};
	const ancestors = [...history.keys()].filter((commit) => commit !== change.head && commit !== change.fix);
	const ordered = sample ? shuffled(ancestors, sample.seed, String).slice(0, sample.size) : ancestors;
	return {
		kind: sample ? "sample" : "replay",
		commits: shareOf(ordered, shard)
	};
}
async function goodAncestor(store, { base }, good) {
	const ancestor = await mergeBase(store, base, await resolveRevision(store, good));
	if (ancestor && ancestor !== base) return ancestor;
	throw new UsageError(`The good revision "${good}" is not older than the bad one.`, "To find the commit that fixed a bug, use `firstfail fixed`.");
}
// src/hunt/prove/carry-further.ts
const MAX_ADJUSTMENTS = 24;
const MAX_RUNS = 12;
var Crossing = class {
	investigation;
	parent;
	commit;
	attempt;
	runs = 0;
	constructor(investigation, parent, commit) {
		this.investigation = investigation;
		this.parent = parent;
		this.commit = commit;
	}
	async tryAll(proposers) {
		const { test } = this.investigation;
		if (test.adjustments.length >= MAX_ADJUSTMENTS) return false;
		for (const propose of proposers) {
			const last = await this.lastAttempt();
			const obstacle = await this.obstacleAfter(last);
			const proposal = obstacle && await propose(obstacle);
			const next = proposal && await this.attemptWith(last, proposal);
			if (!next) continue;
			if (isClear(next.judgement)) {
				const plainer = await this.withoutAddedCode(next);
				if (plainer && isClear(plainer.judgement) && await this.counts(plainer)) return this.adopt(plainer);
				if (await this.counts(next)) return this.adopt(next);
			} else if (proposal.trust === "certain" || isProgress(last.judgement, next.judgement)) {
				this.attempt = next;
				if (await this.tryAll(proposers)) return true;
				break;
			}
		}
		return false;
	}
	async learnSymptom() {
		const { test, fix } = this.investigation;
		const attempt = await this.lastAttempt();
		const { judgement, signature, overlay, recipeIndex } = attempt;
		if (!test.bug || !signature || judgement.outcome !== "fail-differently" || judgement.lacksApi || judgement.isOverruled) return false;
		const { result, isWholePass } = await fix.tryAt(this.parent, {
			overlay,
			recipeIndex
		});
		if (result !== "cured" || !isWholePass && signature.testLine !== test.bug.signature.testLine) return false;
		this.addSignature(signature);
		return this.adopt(attempt);
	}
	async withoutAddedCode(attempt) {
		const kept = attempt.proposals.filter(({ trust }) => trust !== "if-bug-shows");
		const last = kept.at(-1);
		return last && kept.length < attempt.proposals.length && last === attempt.proposals.at(-1) ? this.attemptWith({
			...attempt,
			proposals: kept.slice(0, -1)
		}, last) : void 0;
	}
	async lastAttempt() {
		const { session, test } = this.investigation;
		if (this.attempt) return this.attempt;
		return {
			proposals: [],
			overlay: await session.overlayAt(test, this.parent),
			judgement: test.judgementAt(this.parent),
			signature: signatureIn(test.resultsAt(this.parent).at(-1)),
			recipeIndex: void 0,
			atBase: void 0
		};
	}
	async obstacleAfter({ overlay, judgement, signature }) {
		const { investigation, parent, commit } = this;
		const { outcome, lacksApi, stage = "run", message = "" } = judgement;
		const own = await testCodeIn(investigation, overlay);
		const isOwnFault = stage === "fixup" || stage === "install" || stage === "source-build" && Object.keys(overlay.sources).length === 0;
		if (!own || isOwnFault || this.runs >= MAX_RUNS) return void 0;
		const step = await investigation.code.step(parent, commit);
		const stoppedAt = signature?.testLine;
		const failure = outcome === "fail-differently" && !lacksApi ? signature : void 0;
		return {
			investigation,
			parent,
			commit,
			step,
			appliesTo: sidesOf(investigation.session.space, commit).isBefore,
			overlay,
			own,
			message,
			stoppedAt,
			failure
		};
	}
	async attemptWith(last, proposal) {
		const { session, test } = this.investigation;
		const proposals = [...last.proposals, proposal];
		const adjustments = [...test.adjustmentsAt(this.parent), ...proposals];
		const { overlay } = await overlayOf(adjustments, this.parent);
		if (isDeepStrictEqual(overlay, last.overlay)) return void 0;
		this.runs++;
		const atBase = proposal.needsControls ? await this.runControls(adjustments) : last.atBase;
		if (proposal.needsControls && !atBase) return void 0;
		if (atBase) this.addSignature(atBase);
		const { run, recipeIndex, ...judgement } = await session.experiment(test, {
			commit: this.parent,
			purpose: "drift",
			overlay
		});
		return {
			proposals,
			overlay,
			judgement,
			signature: signatureIn(resultIn(run, test)),
			recipeIndex,
			atBase
		};
	}
	async runControls(adjustments) {
		const { session, test } = this.investigation;
		const { overlay } = await overlayOf(adjustments.filter(({ needsControls }) => needsControls), test.start);
		if (!test.fix || Object.keys(overlay.tests).length === 0) return void 0;
		const { outcome, lacksApi, run } = await session.experiment(test, {
			commit: test.start,
			purpose: "patch",
			overlay
		});
		if (!outcome.startsWith("fail") || lacksApi) return void 0;
		return (await session.experiment(test, {
			commit: test.fix,
			purpose: "patch",
			overlay
		})).outcome === "pass" ? signatureIn(resultIn(run, test)) : void 0;
	}
	async counts({ proposals, judgement, overlay, recipeIndex }) {
		const { test, fix } = this.investigation;
		const needs = (trust) => proposals.some((proposal) => proposal.trust === trust);
		if (judgement.outcome === "fail") return !needs("if-cured") || (await fix.tryAt(this.parent, {
			overlay,
			recipeIndex
		})).result === "cured";
		const passedAlready = test.resultsAt(this.parent).some(({ status }) => status === "passed");
		return !needs("if-cured") && !needs("if-bug-shows") && (!passedAlready || !needs("if-controlled"));
	}
	addSignature(signature) {
		const { bug } = this.investigation.test;
		if (bug) bug.otherSignatures = [...bug.otherSignatures ?? [], signature];
	}
	async adopt({ proposals }) {
		const { session, test } = this.investigation;
		test.emptyPasses = test.emptyPasses.filter(({ appliesTo }) => !appliesTo(this.parent));
		const isShared = proposals.every(({ trust }) => trust === "certain");
		await session.adjust(test, [...test.adjustments, ...proposals], isShared);
		return true;
	}
};
function isProgress(before, after) {
	const stopsBuilding = after.outcome === "untestable" && (before.outcome !== "untestable" || before.stage !== after.stage) && !after.lacksApi;
	return after.message !== before.message && !stopsBuilding;
}
// src/hunt/prove/later-versions.ts
async function passesWithLaterVersions({ session, test, code }, commit, units) {
	const [then, now] = [code.at(commit), code.at(test.start)];
	const paths = new Set();
	for (const unit of new Set(units)) {
		const later = await counterpartIn(now, unit);
		if (later) paths.add(unit.file.path).add(later.file.path);
	}
	const patch = await syntaxPatchOf(then, now, [...paths]);
	const isWanted = ({ file, start }) => units.some((unit) => unit.file.path === file.path && unit.start === start);
	const edits = patch.edits.filter((edit) => edit.kind === "changed" && isWanted(edit.before));
	const below = await session.overlayAt(test, commit);
	const { texts } = await portOf(patch, withTexts(then, below.sources), { edits });
	if (Object.keys(texts).length === 0) return false;
	const overlay = withLayer(below, { sources: texts });
	return (await session.experiment(test, {
		commit,
		purpose: "patch",
		overlay
	})).outcome === "pass";
}
// src/hunt/prove/check-failure.ts
async function checkFailure(investigation, parent, commit) {
	const { session, test, code, fix } = investigation;
	const trial = await fix.tryAt(commit);
	const stands = (result, detail) => ({
		isThisBug: true,
		checks: [fixCheckOf(trial), {
			name: "lasting",
			result,
			detail
		}]
	});
	const undo = await code.patch(commit, parent);
	if (!undo?.edits.length || test.passesNeeded > 1) return stands("not-made", "The commit's change could not be followed to the base.");
	const atBase = await portOf(undo, code.at(test.start));
	const own = repairsIn(undo);
	const lasting = own.filter((edit) => atBase.states.get(edit) === "applied");
	const wasPartlyUndone = own.some((edit) => edit.kind === "changed" && atBase.states.get(edit) === "present");
	const isAuthor = await fix.findsFaultWith(parent, commit);
	const isUncured = trial.isComplete && (trial.result === "same-failure" || trial.result === "other-failure" && lasting.length === 0);
	if (test.adjustmentsAt(commit).some(({ mends }) => mends) && !isAuthor && trial.result !== "cured") return { isThisBug: false };
	const undoAtBase = once(async () => {
		const overlay = withLayer(NO_OVERLAY, { sources: atBase.texts });
		if (lasting.length === 0 || Object.keys(atBase.texts).length === 0) return void 0;
		return (await session.experiment(test, {
			commit: test.start,
			purpose: "patch",
			overlay
		})).outcome;
	});
	const rewritten = own.flatMap((edit) => edit.kind === "changed" && atBase.states.get(edit) === "conflict" ? [edit.before] : []);
	const wasUndone = own.every((edit) => atBase.states.get(edit) === "present") || !isAuthor && await passesWithLaterVersions(investigation, commit, rewritten) && await undoAtBase() !== "pass";
	const undoingCures = stands("held", "Undoing the commit's change at the base makes the test pass.");
	if (!wasUndone && !isUncured && (isAuthor || !wasPartlyUndone)) {
		if (lasting.length === 0) return stands("not-made", "The commit's change was rewritten before the base, and not simply undone.");
		const undone = !isAuthor && lasting.length === own.length ? await undoAtBase() : void 0;
		if (undone === "fail" || undone === "fail-differently") return { isThisBug: false };
		return undone === "pass" ? undoingCures : stands("held", "The commit's change is still there at the base.");
	}
	const gone = undo.edits.filter((edit) => atBase.states.get(edit) !== "applied");
	const mend = mendOf(investigation, commit, undo, gone);
	const { overlay } = await overlayOf([...test.adjustmentsAt(commit), mend], commit);
	if ((gone.length > 0 && !test.adjustments.some(({ mends }) => mends === commit) ? await session.experiment(test, {
		commit,
		purpose: "patch",
		overlay
	}) : void 0)?.outcome === "pass" && (wasUndone || isUncured || await failsAnew(investigation, commit, undo))) return {
		isThisBug: false,
		mend
	};
	if (!wasUndone && (isAuthor || !isUncured)) return stands("held", "What is left of the change at the base is not known to be harmless.");
	return await undoAtBase() === "pass" ? undoingCures : { isThisBug: false };
}
async function failsAnew(investigation, commit, undo) {
	const { session, test, code } = investigation;
	const { states } = await portOf(undo, code.at(test.start));
	const edits = undo.edits.filter((edit) => states.get(edit) === "present");
	const { overlay } = await overlayOf([...test.adjustmentsAt(commit), mendOf(investigation, commit, undo, edits)], commit);
	return (await session.experiment(test, {
		commit,
		purpose: "patch",
		overlay
	})).outcome === "pass";
}
function mendOf({ session, code }, commit, undo, edits) {
	return {
		note: `Undid another fault, from ${shortId(commit)}, which was mended before the base.`,
		appliesTo: sidesOf(session.space, commit).isSince,
		mends: commit,
		async layerFor(later, { sources }) {
			const { texts, states } = await portOf(undo, withTexts(code.at(later), sources), { edits });
			return {
				sources: texts,
				footprint: edits.map((edit) => Number(/applied|present/.test(states.get(edit) ?? ""))).join("")
			};
		}
	};
}
async function missingFeatureAt(investigation, commit) {
	const { session, test, code, fix } = investigation;
	const { repairs = [] } = await fix.repaired() ?? {};
	const units = repairs.flatMap((edit) => edit.kind === "changed" ? [edit.before] : []);
	for (const { file, node } of new Set(units)) if ((await code.at(commit).read(file.path))?.includes(node.text)) return void 0;
	const states = await fix.statesAt(commit);
	if (states.length === 0 || states.some(fits)) return void 0;
	const overlay = await session.overlayAt(test, commit);
	const used = await namesOfTest(investigation, commit, overlay);
	const shared = units.flatMap((unit) => {
		const called = new Set(unit.tokens.filter((_, at) => unit.tokens[at + 1]?.text === "(").map(({ text }) => text));
		return unit.tokens.flatMap(({ node }) => wordOf(node) ?? []).filter((word) => used.has(word) && (word === unit.name || !called.has(word)));
	});
	const [absent] = await namesAbsentAt(investigation, commit, overlay, new Set(shared));
	return absent;
}
// src/hunt/prove/check-new-code.ts
async function checkNewCode(investigation, commit) {
	const { context, code, fix } = investigation;
	const unproved = (result, detail) => ({
		isProved: false,
		checks: [{
			name: "new-code",
			result,
			detail
		}]
	});
	const repaired = await fix.repaired();
	const parents = context.history.get(commit)?.parents ?? [];
	const steps = await Promise.all(parents.map((parent) => code.step(parent, commit)));
	if (!repaired || !steps.every((step) => step !== void 0)) return unproved("not-made", "The fix or this commit changes too much to be followed.");
	const ages = new Map();
	const [[parent, another], [step]] = [parents, steps];
	for (const edit of repaired.repairs) {
		const age = await ageIn(steps, edit, repaired.patch);
		const isOfOption = age.kind === "older" && parent && step && !another && await repairsNewOption(investigation, edit, repaired.patch, {
			parent,
			commit,
			step
		});
		ages.set(edit, isOfOption ? { kind: "new" } : age);
	}
	const [fresh = [], older = []] = ["new", "older"].map((age) => repaired.repairs.filter((edit) => ages.get(edit)?.kind === age));
	const where = whereBefore(older.flatMap((edit) => ages.get(edit) ?? []));
	if (fresh.length === 0) return older.length > 0 ? unproved("failed", `The repaired code is older than this commit${where}.`) : unproved("not-made", "The repaired code could not be followed back to this commit.");
	const isAside = (edit) => older.includes(edit) || edit.kind === "text" && edit.before !== void 0 && !fresh.includes(edit);
	let trial = await tryHarder(investigation, commit, repaired.patch.edits.filter((edit) => !isAside(edit)));
	if (older.length > 0) {
		const others = repaired.patch.edits.filter((edit) => !fresh.some((one) => one === edit || closes(edit, one)));
		const { result } = await fix.tryAt(commit, { edits: others });
		const onlyServe = result === "same-failure" && older.every(isAddition);
		if (trial.result !== "cured" && onlyServe) trial = await tryHarder(investigation, commit);
		if (trial.result !== "cured" || result === "cured") return unproved("failed", `Part of the repaired code is older than this commit${where}.`);
	}
	return {
		isProved: trial.result === "cured",
		checks: [fixCheckOf(trial), {
			name: "new-code",
			result: "held",
			detail: "The repaired code has no counterpart in any parent."
		}]
	};
}
function whereBefore(ages) {
	const [unit] = ages.flatMap(({ counterpart }) => counterpart ?? []);
	return unit ? `: the parent has it in ${unit.file.path}, at line ${unit.node.line}` : "";
}
function isAddition(edit) {
	return edit.kind === "added" || edit.kind === "changed" && edit.gap.before.start === edit.gap.before.end;
}
async function tryHarder({ test, fix }, commit, edits) {
	const trial = await fix.tryAt(commit, { edits });
	const states = await fix.statesAt(commit);
	const mayReplace = states.some((state) => /conflict|unparsable/.test(state)) && !states.includes("present") && test.bug && isSpecific(test.bug.signature);
	if (trial.result === "cured" || !mayReplace) return trial;
	const replaced = await fix.tryAt(commit, {
		edits,
		replaces: true
	});
	return replaced.result === "cured" ? replaced : trial;
}
async function ageIn(steps, edit, patch) {
	const subject = subjectOf$1(edit, patch);
	const ages = [];
	for (const step of steps) ages.push(subject ? await ageOf(subject, step) : { kind: await ageOfFile(edit, step) });
	return ages.find(({ kind }) => kind === "absent") ?? ages.find(({ kind }) => kind === "older") ?? { kind: "new" };
}
async function ageOfFile(edit, { patch, code }) {
	if (edit.kind !== "text") return "older";
	const path = await code.read(edit.path) === void 0 ? await code.movedTo(edit.path) : edit.path;
	if (path === void 0) return "absent";
	const removesAny = patch.edits.some((other) => other.kind === "removed" || other.kind === "text" && other.after === void 0);
	return patch.addedFiles.has(path) && !removesAny ? "new" : "older";
}
async function repairedUnitsAt({ code, fix }, commit) {
	const repaired = await fix.repaired();
	const units = new Set(repaired?.repairs.flatMap((edit) => subjectOf$1(edit, repaired.patch)?.unit ?? []));
	const found = [];
	for (const unit of units) {
		const counterpart = await counterpartIn(code.at(commit), unit);
		if (counterpart) found.push(counterpart);
	}
	return found;
}
async function probableOrigin(investigation, commit) {
	const [unit] = await repairedUnitsAt(investigation, commit);
	if (!unit) return void 0;
	const { line, endLine } = unit.node;
	return originOfLines(investigation.context.store, commit, unit.file.path, {
		start: line,
		count: endLine - line + 1
	});
}
// src/follow/exposure.ts
const VISIBILITY = /^(?:export|public|protected|private|pub|crate)$/;
function exposuresIn({ edits }, error) {
	return edits.filter((edit) => {
		if (edit.kind !== "changed") return false;
		const { before, after, gap } = edit;
		const [lost, gained] = [within(before.tokens, gap.before), within(after.tokens, gap.after)].map((tokens) => tokens.filter(isTelling).map(({ text }) => text.replace(/['"]/g, "")));
		if ([...lost, ...gained].every((word) => VISIBILITY.test(word))) return gained.length + lost.length > 0 && after.name !== "" && mentions$1(error, after.name);
		return (after.kind === "import" || /^(?:__all__|exports|)$/.test(after.name)) && lost.length === 0 && gained.some((word) => /^\w+$/.test(word) && mentions$1(error, word));
	});
}
// src/follow/younger-api.ts
const MAX_DECLARATIONS = 60;
function additionsFor({ edits, addedFiles }, names) {
	const added = edits.filter((edit) => edit.kind === "added");
	const wanted = new Set(names);
	const chosen = new Set();
	for (let before = -1; before !== chosen.size;) {
		before = chosen.size;
		for (const edit of added) {
			const { file, owner, kind, tokens } = edit.after;
			const comesAlong = [...chosen].some(({ after }) => after === owner || after.file === file && addedFiles.has(file.path));
			const isWanted = kind !== "import" && namesDeclaredBy(edit.after).some((name) => wanted.has(name));
			if (!comesAlong && !isWanted) continue;
			chosen.add(edit);
			if (kind !== "import") for (const { text } of tokens) wanted.add(text);
		}
		if (chosen.size > MAX_DECLARATIONS) return [];
	}
	const declared = new Set([...chosen].map(({ after }) => after.name));
	const isExport = (edit) => {
		if (edit.kind === "added") {
			const { name, kind, tokens } = edit.after;
			return (name === "" || kind === "import") && tokens.some(({ text }) => declared.has(text) && names.has(text));
		}
		if (edit.kind !== "changed" || edit.after.kind === "function" || edit.gap.before.end > edit.gap.before.start) return false;
		const words = within(edit.after.tokens, edit.gap.after).filter(isTelling);
		return words.length > 0 && words.every(({ text }) => declared.has(text.replace(/['"]/g, "")));
	};
	return [...new Set([...chosen, ...edits.filter(isExport)])];
}
async function portWithout(repaired, patch, code, options = {}) {
	const port = await portOf(patch, code, options);
	const written = port.inserted.flatMap(({ file, node }) => unitsOf(file).filter((unit) => isInside(unit.node, node)));
	const isRepaired = (unit) => repaired.some(({ file, start }) => file.path === unit.file.path && start === unit.start);
	return written.some(isRepaired) ? void 0 : port;
}
// src/hunt/prove/proposals/obstacle.ts
function ifControlled(adjustment) {
	return {
		...adjustment,
		needsControls: true,
		trust: "if-controlled"
	};
}
async function missingNames({ investigation, step, parent, overlay, own, message }) {
	if (!step) return new Set();
	const used = await namesOfTest(investigation, parent, overlay);
	const declared = step.patch.after.filter((unit) => step.patch.formerOf.get(unit)?.name !== unit.name).flatMap(namesDeclaredBy);
	const named = declared.filter((name) => mentions$1(message, name));
	const wholly = named.filter((name) => !step.patch.before.some((unit) => unit.name === name && unit.kind === "container"));
	if (named.length > 0) return new Set(wholly.length > 0 ? wholly : named);
	const absent = await namesAbsentAt(investigation, parent, overlay, namesBroughtBy(step, used, own));
	return new Set([...absent, ...declared.filter((name) => used.has(name))]);
}
function quoted(names) {
	return listSome(names.map((name) => `\`${name}\``));
}
// src/hunt/prove/proposals/additions.ts
const withYoungerApi = async (obstacle) => {
	const { investigation, step, commit, appliesTo } = obstacle;
	const missing = await missingNames(obstacle);
	const edits = step ? additionsFor(step.patch, missing) : [];
	const repaired = await repairedUnitsAt(investigation, commit);
	if (!step || edits.length === 0 || repaired.length === 0) return void 0;
	return {
		note: `Added ${quoted([...missing])} from ${shortId(commit)} to older commits, without any of the repaired code.`,
		appliesTo,
		trust: "if-bug-shows",
		async layerFor(older, { sources }) {
			const code = withTexts(investigation.code.at(older), sources);
			const port = await portWithout(repaired, step.patch, code, {
				edits,
				onlyAdds: true
			});
			return {
				sources: port?.texts ?? {},
				footprint: `[${port?.inserted.filter(({ kind }) => kind !== "import").map(({ name }) => name)}]`
			};
		}
	};
};
const withExposures = async ({ investigation, step, commit, appliesTo, message }) => {
	const edits = step ? exposuresIn(step.patch, message) : [];
	if (!step || edits.length === 0) return void 0;
	return {
		note: `Made visible to the test what ${shortId(commit)} exported, in the commits before it.`,
		appliesTo,
		trust: "if-bug-shows",
		async layerFor(older, { sources }) {
			const code = withTexts(investigation.code.at(older), sources);
			return { sources: (await portOf(step.patch, code, {
				edits,
				onlyAdds: true
			})).texts };
		}
	};
};
// src/hunt/prove/proposals/later-mend.ts
const MAX_EDITS = 40;
const withLaterMend = async (obstacle) => {
	const { investigation, step, commit, appliesTo } = obstacle;
	if (!step || step.patch.edits.length > MAX_EDITS || !await isBugBehindFailure(obstacle)) return void 0;
	const repaired = await repairedUnitsAt(investigation, commit);
	return {
		note: `Gave older commits the change of ${shortId(commit)}, without which the test fails for a second reason too.`,
		appliesTo,
		trust: "if-cured",
		async layerFor(older, { sources }) {
			const port = await portWithout(repaired, step.patch, withTexts(investigation.code.at(older), sources));
			return {
				sources: port?.texts ?? {},
				footprint: `[${[...port?.states.values() ?? []]}]`
			};
		}
	};
};
async function isBugBehindFailure(obstacle) {
	const { investigation, parent, commit, overlay, failure } = obstacle;
	const { test, fix } = investigation;
	if (!failure || failure.kind === "runtime" || test.bug?.textVaries) return false;
	if ((await missingNames(obstacle)).size > 0 || await fix.findsFaultWith(parent, commit)) return false;
	const { result, signature } = await fix.tryAt(parent, { overlay });
	return result === "other-failure" && signature !== void 0 && hasOtherValues(failure, signature);
}
function hasOtherValues(before, after) {
	const classOf = ({ kind, text }) => kind === "assertion" ? kind : text.replace(/:.*/s, "");
	return classOf(before) === classOf(after) && before.testLine === after.testLine && before.text !== after.text;
}
// src/follow/reduce/statements.ts
const SETS_OPTION = /^(?:with|set|enable|disable|use|allow|ignore)[A-Z_]/i;
function statementsUsing({ node }, names) {
	const unavailable = new Set();
	const dropped = [];
	for (const part of descendantsOf(node)) {
		const statement = names.has(wordOf(part) ?? "") || isIdentifier(part) && unavailable.has(part.text) ? ancestorsOf(part).find(isStatement) : void 0;
		if (!statement || statement === node || !isInside(statement, node) || dropped.some((one) => isInside(statement, one))) continue;
		dropped.push(statement);
		for (const name of localsOf(statement)) unavailable.add(name);
	}
	return dropped;
}
function statementsApartFromFailure(own, testName, depth) {
	const [failing, ...holders] = depth === "innermost" ? own.failing : own.failing.slice(-1);
	if (!failing || own.node === own.file.root) return [];
	const statements = [failing, ...holders].flatMap(({ parent }) => partsOf$1(parent)).filter((one) => isStatement(one) && !holders.includes(one)).sort((a, b) => a.start - b.start);
	const variables = new Set(statements.flatMap((one) => [...localsOf(one)].concat(assignedBy(one) ?? [])));
	const variablesIn = (node) => descendantsOf(node).flatMap((part) => isVariable(part) && variables.has(part.text) ? [part.text] : []);
	const assertions = new Set(assertionsOf(own, testName));
	const heads = holders.flatMap((holder) => descendantsOf(holder)).filter((part) => isVariable(part) && !statements.some((one) => isInside(part, one)));
	const needed = new Set([failing, ...heads].flatMap(variablesIn));
	const mentioned = new Set(needed);
	const kept = new Set([failing]);
	for (const statement of statements.filter(({ end }) => end <= failing.start).reverse()) {
		const [names, assigned] = [variablesIn(statement), assignedBy(statement)];
		const declares = !assigned && [...localsOf(statement)].some((name) => mentioned.has(name));
		const feeds = names.length === 0 || names.some((name) => needed.has(name));
		if (!declares && (assertions.has(statement) || !feeds)) continue;
		kept.add(statement);
		for (const name of names) for (const set of [needed, mentioned]) set.add(name);
		if (assigned && names.indexOf(assigned) === names.lastIndexOf(assigned)) needed.delete(assigned);
	}
	return statements.filter((one) => !kept.has(one));
}
function assignedBy({ text }) {
	return /^([\w$]+)\s*=(?!=)/.exec(text)?.[1];
}
function assertionsOf({ file, node }, testName) {
	const kinds = languageOf(file.path)?.tests.assertionKinds(testName) ?? [];
	return descendantsOf(node).filter((part) => part !== node && kinds.some((isOfKind) => isOfKind(part)));
}
function withoutStatements(model, statements) {
	const placesIn = ({ root }) => new Map([...groupBy(descendantsOf(root).filter(isStatement), ({ line }) => line)].flatMap(([line, own]) => own.map((node, index) => [`${line} ${index}`, node])));
	const places = [...placesIn(model)].filter(([, node]) => statements.includes(node)).map(([place]) => place);
	return (file) => {
		const here = placesIn(file);
		return blankNodes(file, places.flatMap((place) => here.get(place) ?? []), languageOf(file.path)?.tests.filler);
	};
}
function withoutOptions(file, names) {
	const edits = callsIn(file.root).flatMap(({ node, name, receiver }) => {
		if (!receiver || !names.has(name) || !SETS_OPTION.test(name) || node.parent?.type === "expression_statement") return [];
		return [{
			start: receiver.end,
			end: node.end,
			text: file.text.slice(receiver.end, node.end).replace(/[^\n]/g, "")
		}];
	});
	return applyEdits(file.text, edits);
}
// src/follow/reduce/white-space.ts
const IS_EQUAL = /^(?:assertEquals?|assertMultiLineEqual|(?:strictE|e)quals?|toBe|to(?:Strict)?Equal|is)$/;
function comparedTexts(assertion) {
	const [first] = partsOf$1(assertion);
	const sides = first?.children.length === 3 && first.children[1]?.type === "==" ? partsOf$1(first) : argumentsOfEquality(assertion);
	return sides.length >= 2 && sides.some(isLiteralText) && !/\.not\b/.test(assertion.text) ? sides : [];
}
function ignoringWhiteSpace(file, assertions) {
	const [before = "", after = ""] = languageOf(file.path)?.tests.aroundTextWithoutSpace ?? [];
	const edits = assertions.flatMap(comparedTexts).flatMap(({ start, end }) => [{
		start,
		end: start,
		text: before
	}, {
		start: end,
		end,
		text: after
	}]);
	return applyInOrder(file.text, edits);
}
function argumentsOfEquality(assertion) {
	const [call] = callsIn(assertion);
	if (!call || !IS_EQUAL.test(call.name)) return [];
	if (call.args.length > 1) return call.args.length === 2 ? call.args : [];
	const [subject] = (call.receiver ? descendantsOf(call.receiver) : []).flatMap((node) => callOf(node) ?? []);
	return subject?.name === "expect" ? [...subject.args.slice(0, 1), ...call.args] : [];
}
function isLiteralText(node) {
	const isJoined = /^(?:binary_(?:expression|operator)|concatenated_string)$/.test(node.type);
	return isKind(node, "string") || isJoined && partsOf$1(node).every(isLiteralText);
}
// src/hunt/prove/proposals/rewriting.ts
function rewriting({ investigation: { context, session, test }, appliesTo }, note, rewrite, words = [], hasAddedCode = words.length > 0) {
	const helpers = words.length > 0 ? session.suite.probers.suite.carried.filter(hasGrammar) : [];
	const rewritten = async (texts) => {
		const changed = {};
		for (const [path, text] of Object.entries(texts)) {
			const result = hasGrammar(path) && (words.length === 0 || words.some((word) => text.includes(word))) ? rewrite(await parseSource(path, text)) : text;
			if (result !== text) changed[path] = result;
		}
		return changed;
	};
	return {
		note,
		appliesTo,
		async layerFor(_commit, below) {
			const paths = [...new Set([test.file, ...helpers])];
			const tests = Object.fromEntries(paths.map((path) => [path, below.tests[path] ?? context.project.fix.read(path) ?? ""]));
			return {
				tests: await rewritten(tests),
				sources: await rewritten(hasAddedCode ? below.sources : {})
			};
		}
	};
}
// src/hunt/prove/proposals/reductions.ts
const withoutNewOptions = async (obstacle) => {
	const missing = await missingNames(obstacle);
	const note = `Left out the calls of ${quoted([...missing])} in commits before ${shortId(obstacle.commit)}.`;
	return ifControlled(rewriting(obstacle, note, (file) => withoutOptions(file, missing)));
};
const withoutNewNames = (keepsFailing) => async (obstacle) => {
	const { own, investigation } = obstacle;
	const missing = await missingNames(obstacle);
	const statements = statementsUsing(own, missing);
	const isDropped = (node) => statements.some((one) => isInside(node, one));
	const dropsFailing = own.failing.slice(0, 1).some(isDropped);
	if (dropsFailing === keepsFailing || dropsFailing && assertionsOf(own, investigation.test.name).every(isDropped)) return void 0;
	return reducing(obstacle, statements, `the statements that need ${quoted([...missing])}`);
};
const withOnlyWhatFails = (depth) => async (obstacle) => {
	const { own, investigation, stoppedAt = 0 } = obstacle;
	const missing = await missingNames(obstacle);
	const [failing] = own.failing;
	const apart = statementsApartFromFailure(own, investigation.test.name, depth);
	const using = depth === "innermost" ? statementsUsing(own, missing) : [];
	const isNeeded = failing && using.some((one) => isInside(failing, one));
	const statements = [...new Set([...apart, ...isNeeded ? [] : using])];
	const isObstacle = (node) => holdsLine(node, stoppedAt) || namesIn$1(node).some((name) => missing.has(name));
	return failing && statements.some(isObstacle) ? reducing(obstacle, statements, "the statements that the failing one does not need") : void 0;
};
const withoutEarlierChecks = async (obstacle) => {
	const { own, investigation, failure } = obstacle;
	const failedAt = failure?.testLine ?? Number.POSITIVE_INFINITY;
	const [failing] = own.failing;
	if (!failing || failedAt >= failing.line) return void 0;
	return reducing(obstacle, assertionsOf(own, investigation.test.name).filter(({ end }) => end <= failing.start), "the assertions before the one that shows the bug");
};
const withoutFailingCheck = async (obstacle) => {
	const { own, investigation, failure } = obstacle;
	const failedAt = failure?.testLine;
	const assertions = assertionsOf(own, investigation.test.name);
	const index = assertions.findIndex((node) => failedAt && holdsLine(node, failedAt));
	if (index < 0 || index === assertions.length - 1) return void 0;
	return reducing(obstacle, assertions.slice(index, index + 1), `the assertion at line ${failedAt}`);
};
const withoutWhiteSpace = async (obstacle) => {
	const { own, investigation, failure, commit } = obstacle;
	const { name } = investigation.test;
	const failed = assertionsOf(own, name).find((node) => holdsLine(node, failure?.testLine ?? 0));
	if (!failed || !comparedTexts(failed).some(({ text }) => /^["'`].*(?:\s|\\n)/s.test(text))) return void 0;
	const isOfTest = ({ line }) => holdsLine(own.node, line);
	const rewrite = (file) => ignoringWhiteSpace(file, assertionsOf({
		file,
		node: file.root,
		failing: []
	}, name).filter(isOfTest));
	const note = `Compared texts without their white space in commits before ${shortId(commit)}.`;
	return ifControlled(rewriting(obstacle, note, rewrite));
};
const withFewerDemands = async (obstacle) => {
	const { own, message, commit } = obstacle;
	const loosen = languageOf(own.file.path)?.tests.withFewerDemands;
	if (!loosen) return void 0;
	const note = `Asked less of the types that the test uses in commits before ${shortId(commit)}, where it did not compile.`;
	const rewrite = (file) => loosen(file, message);
	return ifControlled(rewriting(obstacle, note, rewrite));
};
function reducing(obstacle, statements, what) {
	const note = `Left out ${what} in commits before ${shortId(obstacle.commit)}.`;
	return ifControlled(rewriting(obstacle, note, withoutStatements(obstacle.own.file, statements)));
}
// src/hunt/prove/proposals/respellings.ts
const formerNames = async (obstacle) => {
	const { investigation, step, overlay, own, parent, commit } = obstacle;
	const used = new Set([
		...namesIn$1(own.file.root),
		...await namesOfTest(investigation, parent, overlay),
		...wordsOf(obstacle.message)
	]);
	const tests = once(async () => (await investigation.code.patchOfTests(parent, commit)).edits);
	const renames = step ? await renamesIn(step, used, tests) : [];
	if (renames.length === 0) return void 0;
	const note = `${wrote(renames, commit)}, which renamed ${renames.length > 1 ? "them" : "it"}.`;
	const words = renames.map(({ name }) => name);
	return {
		...rewriting(obstacle, note, (file) => withFormerNames(file, renames), words),
		trust: "certain"
	};
};
function swappingBack(swapsIn, rewrite, { hasAddedCode }) {
	return async (obstacle) => {
		const { investigation, step, overlay, parent, commit } = obstacle;
		const swaps = step ? swapsIn(step.patch, await namesOfTest(investigation, parent, overlay)) : [];
		if (swaps.length === 0) return void 0;
		const note = `${wrote(swaps, commit)}.`;
		const words = swaps.map(({ name }) => name);
		return {
			...rewriting(obstacle, note, (file) => rewrite(file, swaps), words, hasAddedCode),
			trust: "if-cured"
		};
	};
}
const formerLabels = swappingBack(formerLabelsIn, withFormerLabels, { hasAddedCode: false });
const swappedNames = swappingBack(namesSwappedIn, withFormerNames, { hasAddedCode: true });
const formerHomes = async (obstacle) => {
	const { investigation, step, overlay, parent, commit } = obstacle;
	const moves = step ? movesIn(step.patch, await namesOfTest(investigation, parent, overlay)) : [];
	if (moves.length === 0) return void 0;
	const names = moves.flatMap(({ unit, former }) => [unit.name, former.name]);
	const note = `Reached ${quoted([...new Set(moves.map(({ former }) => former.name))])} where it was before ${shortId(commit)} moved it.`;
	const calls = rewriting(obstacle, note, (file) => withOlderCalls(file, formsOfMoves(moves)), names);
	return {
		...calls,
		trust: "certain",
		async layerFor(older, below) {
			const { tests = {}, sources } = await calls.layerFor(older, below);
			const code = withTexts(investigation.code.at(older), {
				...below.sources,
				...sources
			});
			return {
				tests,
				sources: {
					...sources,
					...await withReexports(code, moves)
				}
			};
		}
	};
};
const olderCalls = (stillWorks) => async (obstacle) => {
	const { investigation, step, overlay, parent, commit } = obstacle;
	if (!step) return void 0;
	const missing = await missingNames(obstacle);
	const tests = missing.size > 0 ? (await investigation.code.patchOfTests(parent, commit)).edits : [];
	const isGone = (name) => !step.patch.after.some((unit) => unit.name === name) && step.patch.before.some((unit) => unit.name === name);
	const used = new Set([...await namesOfTest(investigation, parent, overlay), ...missing]);
	const all = [...formsWithFewerArguments(step.patch, used), ...formsOfCallers([...tests, ...step.patch.edits], missing, isGone)];
	const forms = stillWorks ? all.filter((form) => form.stillWorks) : all;
	if (forms.length === 0) return void 0;
	const names = [...new Set(forms.map(({ name }) => name))];
	const note = `Called ${quoted(names)} as the project did before ${shortId(commit)}.`;
	const proposal = rewriting(obstacle, note, (file) => withOlderCalls(file, forms), names);
	return stillWorks ? ifControlled(proposal) : {
		...proposal,
		trust: "if-cured"
	};
};
function wrote(swaps, commit) {
	return `Wrote ${listSome(swaps.map(({ name, former }) => `\`${former}\` for \`${name}\``))} in commits before ${shortId(commit)}`;
}
function wordsOf(text) {
	return text.match(/[A-Za-z_$][\w$]*/g) ?? [];
}
// src/hunt/prove/proposals/order.ts
const RESPELLINGS = [
	formerNames,
	formerHomes,
	formerLabels,
	swappedNames,
	olderCalls(false)
];
const PROPOSERS = [
	formerNames,
	formerHomes,
	formerLabels,
	swappedNames,
	withFewerDemands,
	withExposures,
	olderCalls(true),
	withoutNewOptions,
	withoutNewNames(true),
	withOnlyWhatFails("outermost"),
	withOnlyWhatFails("innermost"),
	withYoungerApi,
	olderCalls(false),
	withoutNewNames(false),
	withoutEarlierChecks,
	withoutWhiteSpace
];
const LAST_PROPOSERS = [
	withoutFailingCheck,
	...PROPOSERS,
	withLaterMend
];
// src/hunt/prove/review.ts
const OTHER_FAULT = "the test fails in the same words, but because of another fault: the fix does not cure it.";
var Reviewer = class {
	investigation;
	triesFixEverywhere = false;
	done = new Set();
	constructor(investigation) {
		this.investigation = investigation;
	}
	async review({ failure, blocked, bounded }) {
		const { session, test } = this.investigation;
		const { graph } = session.space;
		const commit = idOf(graph, failure);
		if (commit !== test.start && await this.isOtherFailure(commit)) return true;
		for (const parent of parentsOf(graph, failure).filter((node) => blocked.includes(node))) {
			const id = idOf(graph, parent);
			if (await session.tryLastResorts(id)) return true;
			if (this.isFirstTime(commit, id, test.judgementAt(id)?.symptom) && await this.cross(id, commit, bounded)) return true;
		}
		return false;
	}
	async findsOtherFault(failures) {
		const { session, fix } = this.investigation;
		for (const commit of failures.map((node) => idOf(session.space.graph, node))) {
			const { result, isComplete } = await fix.tryAt(commit);
			if (result !== "same-failure" || !isComplete) continue;
			this.overrule(commit);
			return true;
		}
		return false;
	}
	overrule(commit) {
		this.triesFixEverywhere = true;
		this.investigation.test.otherFailures.set(commit, { message: OTHER_FAULT });
	}
	isFirstTime(...subject) {
		const key = JSON.stringify([
			subject,
			this.triesFixEverywhere,
			this.investigation.test.adjustments.map(({ note }) => note)
		]);
		return this.done.size < this.done.add(key).size;
	}
	async isOtherFailure(commit) {
		const { test, fix } = this.investigation;
		if (!this.isFirstTime(commit) && !this.triesFixEverywhere) return false;
		const missing = await missingFeatureAt(this.investigation, commit);
		if (!missing && !this.triesFixEverywhere) return false;
		const { result } = await fix.tryAt(commit);
		if (result === "cured") return false;
		const lacksFeature = {
			lacksApi: true,
			message: `the test fails in the same words, but for want of \`${missing}\`.`
		};
		test.otherFailures.set(commit, missing ? lacksFeature : { message: OTHER_FAULT });
		return true;
	}
	async cross(parent, commit, isBounded) {
		const { test } = this.investigation;
		const crossing = new Crossing(this.investigation, parent, commit);
		if (await crossing.tryAll([formerNames])) return true;
		if (!test.fix || test.passesNeeded > 1) return false;
		if ((isBounded ? void 0 : await checkNewCode(this.investigation, commit))?.isProved) {
			const { outcome, lacksApi, stage } = test.judgementAt(parent) ?? {};
			if (outcome === "untestable" && !lacksApi && stage !== "test-build") return false;
			test.origins.add(commit);
			return true;
		}
		return await crossing.tryAll(PROPOSERS) || await crossing.learnSymptom() || crossing.tryAll(LAST_PROPOSERS);
	}
};
// src/hunt/prove/prove.ts
async function prove(investigation) {
	const { session, test, fix } = investigation;
	const reviewer = new Reviewer(investigation);
	for (;;) {
		const result = await bisect(session, test, (frontier) => reviewer.review(frontier));
		if (result.kind === "unreliable" || result.kind === "never-passed" && !test.fix) return result;
		const oldest = result.kind === "range" ? result.failures : result.kind === "never-passed" ? [result.failure] : [];
		if (await reviewer.findsOtherFault(oldest)) continue;
		if (result.kind === "range") {
			if (await learnsSymptom(investigation, reviewer, result.firstFailures)) continue;
			if (await restsOnEmptyPass(investigation, result)) continue;
			return result;
		}
		const claim = result.kind === "boundary" ? await claimCulprits(investigation, reviewer, result.commits) : await claimOldestFailure(investigation, result.failure);
		if (claim?.kind === "range") return claim;
		const repaired = claim && await fix.repaired();
		if (claim) return {
			...claim,
			checks: [...repaired ? [repaired.check] : [], ...claim.checks]
		};
	}
}
async function learnsSymptom(investigation, reviewer, firstFailures) {
	for (const node of firstFailures) {
		const commit = idOf(investigation.session.space.graph, node);
		if (reviewer.isFirstTime("symptom", commit) && await new Crossing(investigation, commit, commit).learnSymptom()) return true;
	}
	return false;
}
async function restsOnEmptyPass(investigation, range) {
	const { graph } = investigation.session.space;
	for (const pass of range.lastPasses) {
		const later = withDescendants(graph, [pass]);
		const failure = idOf(graph, range.failures.find((node) => later[node]) ?? range.failures[0]);
		const { result, detail } = await checkPass(investigation, idOf(graph, pass), failure);
		if (result !== "failed") continue;
		distrustPassesBefore(investigation, failure, detail);
		return true;
	}
	return false;
}
function distrustPassesBefore({ session, test }, commit, why) {
	test.emptyPasses = [...test.emptyPasses, {
		appliesTo: sidesOf(session.space, commit).isBefore,
		why
	}];
}
async function claimCulprits(investigation, reviewer, boundaries) {
	const commits = await withoutBackports(investigation, boundaries);
	const checks = [];
	for (const node of commits) {
		const reason = await doubtAbout(investigation, node);
		if (reason) return {
			kind: "claim",
			verdict: "at-least-since",
			commits: [node],
			checks: [],
			reason
		};
		const own = await checkCulprit(investigation, reviewer, node);
		if (!Array.isArray(own)) return own;
		if (node === commits[0]) checks.push(...own);
	}
	return {
		kind: "claim",
		verdict: "culprit",
		commits,
		checks,
		reason: otherSymptomAt(investigation, commits[0])
	};
}
async function checkCulprit(investigation, reviewer, node) {
	const { session, test } = investigation;
	const commit = idOf(session.space.graph, node);
	const parents = parentsOf(session.space.graph, node).map((parent) => idOf(session.space.graph, parent));
	const footprintAt = async (one) => (await overlayOf(test.adjustmentsAt(commit), one)).footprint;
	const passes = [];
	for (const parent of parents) {
		if (reviewer.isFirstTime("names", parent, commit) && await new Crossing(investigation, parent, commit).tryAll(RESPELLINGS)) return void 0;
		const isAlike = await footprintAt(parent) === await footprintAt(commit);
		if (!isAlike && test.adjustments.some(({ mends }) => mends)) return giveUpMends(investigation, reviewer, commit);
		const pass = await withFixTried(investigation, commit, () => checkPass(investigation, parent, commit));
		const why = isAlike ? pass.detail : `the test passes only with code that was added to make it run, and ${shortId(commit)} got other code.`;
		if (isAlike && pass.result !== "failed") passes.push(pass);
		else {
			distrustPassesBefore(investigation, commit, why);
			return;
		}
	}
	const failure = await checkFailure(investigation, parents[0], commit);
	if (failure.isThisBug) return [...passes.slice(0, 1), ...failure.checks];
	if (!failure.mend) return giveUpMends(investigation, reviewer, commit);
	await session.adjust(test, [...test.adjustments, failure.mend]);
}
async function withFixTried({ session, fix }, commit, check) {
	const trial = Promise.allSettled(session.suite.probers.jobs > 1 ? [fix.tryAt(commit)] : []);
	return check().finally(() => trial);
}
async function giveUpMends({ session, test, fix }, reviewer, commit) {
	const { graph, prior } = session.space;
	const [first = commit] = test.adjustments.flatMap(({ mends }) => mends ?? []);
	await session.adjust(test, test.adjustments.filter(({ mends }) => !mends));
	if ((await fix.tryAt(first)).result !== "cured") {
		reviewer.overrule(first);
		return;
	}
	const node = graph.nodeOf.get(first);
	const later = membersOf$2(withDescendants(graph, [node])).slice(1).sort((a, b) => (prior.weights[b] ?? 0) - (prior.weights[a] ?? 0));
	const reason = `The test first fails at ${shortId(first)}, but that change is not what makes it fail at the base, so a later commit may be the cause.`;
	if (!test.isClearAt(first)) await session.observe([first], "search");
	return {
		kind: "range",
		commits: [node, ...later],
		failures: [node],
		lastPasses: [...parentsOf(graph, node)],
		firstFailures: [],
		blocked: [],
		reason
	};
}
function otherSymptomAt({ session, test }, node) {
	const commit = idOf(session.space.graph, node);
	const signature = test.resultsAt(commit).map(signatureIn).findLast(Boolean);
	return !signature || !test.bug || sameFailure(signature, test.bug.signature, test.bug.textVaries) ? void 0 : "The test fails there with another symptom, which the fix cures too.";
}
async function claimOldestFailure(investigation, failure) {
	const { context, session, test } = investigation;
	const commit = idOf(session.space.graph, failure);
	const open = {
		kind: "claim",
		verdict: "at-least-since",
		commits: [failure],
		checks: []
	};
	if (context.store.shallowEdges.includes(commit)) return open;
	if (parentsOf(session.space.graph, failure).length > 0) {
		const { isProved, checks } = await checkNewCode(investigation, commit);
		const reason = "It wrote the code that the fix repairs, and the fix cures the test there.";
		if (isProved) return {
			...open,
			verdict: "born-with-feature",
			checks,
			reason
		};
		return {
			...open,
			checks,
			writtenIn: await probableOrigin(investigation, commit)
		};
	}
	const trial = await tryHarder(investigation, commit);
	const checks = [fixCheckOf(trial)];
	const isPlainlyTheBug = trial.result === "not-ported" && test.adjustmentsAt(commit).length === 0 && (!test.bug || isSpecific(test.bug.signature));
	if (trial.result === "cured" || isPlainlyTheBug) return {
		...open,
		verdict: "since-first-commit",
		checks
	};
	const reason = "The test fails at the first commit too, but the fix's patch does not cure it there, so the cause may be another.";
	return {
		...open,
		checks,
		reason
	};
}
// src/model/change.ts
function linesIn({ start, count }) {
	return Array.from({ length: count }, (_, index) => start + index);
}
// src/transplant/code-lines.ts
async function codeLinesOf(path, text) {
	const comments = hasGrammar(path) ? descendantsOf((await parseSource(path, text)).root).filter(isComment) : [];
	const characters = text.split("");
	for (const { start, end } of comments) for (let at = start; at < end; at++) if (characters[at] !== "\n") characters[at] = " ";
	const lines = characters.join("").split("\n");
	return (line) => (lines[line - 1] ?? "").trim() !== "";
}
async function isSameCode(path, a, b) {
	if (!hasGrammar(path)) return a.replace(/\s+/g, "") === b.replace(/\s+/g, "");
	const [first, second] = await Promise.all([parseSource(path, a), parseSource(path, b)]);
	return fingerprintOf(first.root) === fingerprintOf(second.root);
}
// src/mutation/subject.ts
const LONGEST_OUTER_FUNCTION = 200;
const MAX_LINES_APART = 3;
const MAX_LINES_IN_ELEMENT = 12;
async function subjectOf(path, text, ranges) {
	const file = hasGrammar(path) ? await parseSource(path, text) : void 0;
	const isCode = await codeLinesOf(path, text);
	const tests = file?.root.syntax.inlineTests?.(file) ?? [];
	const isTestLine = (line) => tests.some((node) => holdsLine(node, line));
	const lines = ranges.flatMap(linesIn).filter((line) => isCode(line) && !isTestLine(line));
	return {
		path,
		text,
		file,
		lines: new Set(lines),
		isTestLine
	};
}
function lineStartsOf(text) {
	const starts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
	return starts.at(-1) === text.length ? starts : [...starts, text.length];
}
function sitesOf(subject) {
	const { text, file } = subject;
	const starts = lineStartsOf(text);
	const sites = [];
	for (const line of [...subject.lines].sort((a, b) => a - b)) {
		const [from = 0, to = 0] = starts.slice(line - 1, line + 1);
		const code = text.slice(from, to);
		const element = {
			start: to - code.trimStart().length,
			end: from + code.trimEnd().length
		};
		const owner = file && ownerOf(file.root, element);
		const scope = {
			start: Math.min(owner?.start ?? from, from),
			end: Math.max(owner?.end ?? 0, element.end)
		};
		const site = sites.at(-1);
		const isNear = site && line - site.last <= MAX_LINES_APART && line - site.first < MAX_LINES_IN_ELEMENT;
		if (site && isNear && site.owner === owner) {
			site.last = line;
			site.element.end = element.end;
			site.scope.end = scope.end;
		} else sites.push({
			subject,
			element,
			scope,
			owner,
			first: line,
			last: line
		});
	}
	return sites.filter(({ element }) => /\w/.test(text.slice(element.start, element.end)));
}
function ownerOf(root, { start, end }) {
	const overlap = (node) => Math.min(node.end, end) - Math.max(node.start, start);
	const inwards = [];
	for (let node = root; node !== void 0;) {
		node = partsOf$1(node).filter((part) => overlap(part) > 0).sort((a, b) => overlap(b) - overlap(a))[0];
		if (node) inwards.push(node);
	}
	const functions = inwards.filter((node) => isKind(node, "function"));
	const isShort = ({ line, endLine }) => endLine - line < LONGEST_OUTER_FUNCTION;
	const member = inwards.findLast(({ parent }) => /_body$|^declaration_list$/.test(parent?.type ?? ""));
	return functions.find(isShort) ?? functions.at(-1) ?? member ?? inwards[0];
}
// src/mutation/reverts.ts
function revertsOf(subject, before, hunks) {
	const [oldStarts, newStarts] = [lineStartsOf(before), lineStartsOf(subject.text)];
	const isTest = ({ start, count }) => count > 0 ? linesIn({
		start,
		count
	}).some(subject.isTestLine) : [start, start + 1].every(subject.isTestLine);
	return hunks.filter(({ after }) => !isTest(after)).map((hunk) => {
		const { start, end } = spanOf(hunk.before, oldStarts);
		const replacement = before.slice(start, end);
		return {
			subject,
			generator: "revert",
			operator: "hunk",
			...spanOf(hunk.after, newStarts),
			replacement
		};
	});
}
function spanOf({ start, count }, lineStarts) {
	const first = count === 0 ? start : start - 1;
	const last = lineStarts.at(-1) ?? 0;
	return {
		start: lineStarts[first] ?? last,
		end: lineStarts[first + count] ?? last
	};
}
// src/mutation/examples.ts
const WANTED = 6;
const TOKEN = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[\w$]+|[-+*/%<>=!&|^~?]+|\S/g;
const CLASSES = [
	["branch", /^(?:if|else|elif|return|break|continue|throw|raise)$/],
	["logic", /^(?:&&|\|\||!|and|or|not)$/],
	["comparison", /^(?:[<>]=?|[!=]==?)$/],
	["arithmetic", /^[-+*/%&|^<>]+=?$/],
	["call", /^\($/],
	["constant", /^(?:["'\d]|(?:true|false|null|nil|none)$)/i],
	["name", /^[\w$]/]
];
const OWN_EXAMPLES = [
	{
		original: "offset + size <= limit",
		mutated: "offset + size < limit"
	},
	{
		original: "middle = low + (high - low) / 2",
		mutated: "middle = low + (high + low) / 2"
	},
	{
		original: "copy(target, source, count)",
		mutated: "copy(source, target, count)"
	},
	{
		original: "lookup(table, normalize(key))",
		mutated: "lookup(table, key)"
	},
	{
		original: "month = index % 12",
		mutated: "month = index % 11"
	},
	{
		original: "last = first + count - 1",
		mutated: "last = first + count"
	},
	{
		original: "write(stream, header)",
		mutated: "write(stream, escape(header))"
	},
	{
		original: "found == expected",
		mutated: "found != expected"
	},
	{
		original: "items.remove(index)",
		mutated: "items.remove(index + 1)"
	}
];
function drawExamples(earlierFixes, seed) {
	const drawn = [earlierFixes, OWN_EXAMPLES].flatMap((pool) => shuffled(pool, seed, ({ original, mutated }) => `${original}\0${mutated}`));
	const byKind = new Map();
	for (const example of drawn) {
		const kind = kindOfEdit(example);
		if (kind !== void 0 && !byKind.has(kind)) byKind.set(kind, example);
	}
	return [...byKind.values()].slice(0, WANTED);
}
function isFixOf({ original }, { subject, element }) {
	const [code, fixed] = [original, subject.text.slice(element.start, element.end)].map((text) => text.replace(/\s+/g, ""));
	return code !== "" && (fixed.includes(code) || code.includes(fixed));
}
function kindOfEdit({ original, mutated }) {
	if (mutated.trim() === "") return "remove statement";
	const tokensOf = (code) => code.match(TOKEN) ?? [];
	const edits = diffArrays(tokensOf(original), tokensOf(mutated)).filter((part) => part.added || part.removed);
	const tokens = edits.flatMap(({ value }) => value);
	const [touched] = CLASSES.find(([, pattern]) => tokens.some((token) => pattern.test(token))) ?? [];
	const verb = edits.every(({ added }) => added) ? "add" : edits.every(({ removed }) => removed) ? "remove" : "change";
	return touched && `${verb} ${touched}`;
}
// src/mutation/candidate.ts
const LONGEST_DIFF = 4e3;
function mutatedText({ subject: { text }, start, end, replacement }) {
	return text.slice(0, start) + replacement + text.slice(end);
}
function mutantOf(candidate, ending) {
	const { subject, generator, operator, start, end, replacement } = candidate;
	return {
		generator,
		operator,
		path: subject.path,
		start: positionOf(subject.text, start),
		end: positionOf(subject.text, end),
		replacement,
		edit: kindOfEdit({
			original: subject.text.slice(start, end),
			mutated: replacement
		}) ?? "other",
		...candidate.isBeyondRules ? { isBeyondRules: true } : {},
		diff: shorten(diffOf(candidate), LONGEST_DIFF),
		...ending
	};
}
function positionOf(text, offset) {
	const lines = text.slice(0, offset).split("\n");
	return {
		line: lines.length,
		column: (lines.at(-1) ?? "").length + 1
	};
}
function diffOf(candidate) {
	const isLost = candidate.quoted !== void 0;
	const before = (candidate.quoted ?? candidate.subject.text).split(/\r?\n/);
	const after = (isLost ? candidate.replacement : mutatedText(candidate)).split(/\r?\n/);
	const { head, tail } = sharedLines(before, after);
	const changed = (lines, sign) => lines.slice(head, lines.length - tail).filter((line) => line.trim() !== "").map((line) => [sign, line]);
	const lines = [...changed(before, "-"), ...changed(after, "+")];
	const indent = lines.reduce((least, [, line]) => Math.min(least, line.search(/\S/)), 1e400);
	return lines.map(([sign, line]) => `${sign} ${line.slice(indent).trimEnd()}`).join("\n");
}
// src/mutation/filter.ts
var MutantFilter = class {
	seen = new Set();
	originals = new Map();
	async reject(candidate) {
		const { subject, scope } = candidate;
		if (candidate.quoted !== void 0) return mutantOf(candidate, {
			status: "outside",
			message: "The code that it replaces is not in the function."
		});
		const text = mutatedText(candidate);
		const file = subject.file && await parseSource(subject.path, text);
		const key = keyOf(subject.path, text, file);
		const original = this.originals.get(subject) ?? keyOf(subject.path, subject.text, subject.file);
		this.originals.set(subject, original);
		if (key === original) return mutantOf(candidate, { status: "identical" });
		if (this.seen.has(key)) return mutantOf(candidate, { status: "duplicate" });
		this.seen.add(key);
		const message = await syntaxErrorOf(candidate);
		if (message) return mutantOf(candidate, {
			status: "not-built",
			buildError: "syntax",
			message
		});
		if (scope && file && leavesFunction(candidate, file)) return mutantOf(candidate, {
			status: "outside",
			message: "It adds code outside the function."
		});
	}
};
async function syntaxErrorOf(candidate) {
	const { subject } = candidate;
	if (!subject.file || subject.file.hasErrors) return void 0;
	const { hasErrors, root } = await parseSource(subject.path, mutatedText(candidate));
	if (!hasErrors) return void 0;
	const unread = descendantsOf(root, "ERROR").at(-1)?.text;
	return unread ? `It does not parse at: ${firstLine(unread)}` : "It does not parse: something is missing.";
}
async function identityOf(candidate) {
	const { subject } = candidate;
	const text = mutatedText(candidate);
	return keyOf(subject.path, text, subject.file && await parseSource(subject.path, text));
}
async function repeats(candidate, others) {
	const near = others.filter(({ subject, start, end }) => subject === candidate.subject && start <= candidate.end && end >= candidate.start);
	return (await Promise.all(near.map(identityOf))).includes(await identityOf(candidate));
}
function keyOf(path, text, file) {
	const code = file ? fingerprintOf(file.root) : text.replace(/\s+/g, " ");
	return createHash("sha256").update(`${path}\0${code}`).digest("hex");
}
function leavesFunction({ subject, scope, start, end, replacement }, mutated) {
	const functionsIn = (file) => file ? descendantsOf(file.root).filter((node) => isKind(node, "function")) : [];
	const owner = functionsIn(subject.file).find((node) => scope && node.start >= scope.start);
	if (!owner || owner.start > start || owner.end < end) return false;
	const newEnd = owner.end + replacement.length - (end - start);
	const isBlank = (from, to) => mutated.text.slice(from, to).trim() === "";
	return !functionsIn(mutated).some((node) => isBlank(owner.start, node.start) && node.end > start && isBlank(node.end, newEnd));
}
// src/mutation/operators.ts
const TEXT$1 = /string(?:_literal)?$/;
const LOGICAL = [
	"&&",
	"||",
	"and",
	"or",
	"??"
];
const BOUNDARIES = swaps("< <=", "> >=");
const CONDITIONS = swaps("== !=", "=== !==", "&& ||");
const ARITHMETIC = swaps("+ -", "* /", "<< >>", "& |", "+= -=", "*= /=", "&= |=", "++ --").set("%", "*").set("//", "*").set(">>>", "<<");
const BOOLEANS = swaps("true false", "True False");
const OPERATORS = {
	boundary: (node) => swapped(node, BOUNDARIES),
	condition: (node, rules) => [
		...swapped(node, CONDITIONS),
		...swapped(node, new Map(Object.entries(rules.opposites ?? {}))),
		...fixedCondition(node, rules),
		...isLogical(node) || isNegation(node) ? partsOf$1(node).map(({ text }) => text) : []
	],
	arithmetic: (node) => node.parent?.children.some(({ type }) => TEXT$1.test(type)) ? [] : swapped(node, ARITHMETIC),
	constant: otherConstants,
	return: otherResults,
	deletion: withoutStatement
};
function swaps(...pairs) {
	const both = pairs.map((pair) => pair.split(" "));
	return new Map([...both, ...both.map(([a, b]) => [b, a])]);
}
function swapped(node, table) {
	const other = !node.isNamed && isKind(node.parent, "operation") ? table.get(node.type) : void 0;
	return other === void 0 ? [] : [other];
}
function isLogical(node) {
	return isKind(node, "operation") && LOGICAL.includes(fieldOf(node, "operator")?.type ?? "");
}
function isNegation({ type, children }) {
	return type === "not_operator" || type === "unary_expression" && children[0]?.type === "!";
}
function fixedCondition(node, rules) {
	const isWrapped = node.parent?.type === "parenthesized_expression" && node.parent.field === "condition";
	const holder = (isWrapped ? node.parent : node)?.parent;
	if (!(isWrapped ? node.isNamed : node.field === "condition" && node.isNamed && node.type !== "parenthesized_expression" || holder?.type === "conditional_expression" && partsOf$1(holder)[1] === node) || /^let_|_statement$|comment$/.test(node.type)) return [];
	const [yes, no] = rules.booleans ?? ["true", "false"];
	return /^(?:while|for|do)_/.test(holder?.type ?? "") ? [no] : [yes, no];
}
function otherConstants(node) {
	const { type, text } = node;
	if (!node.isNamed) return [];
	const opposite = /^(?:true|false|boolean_literal)$/.test(type) ? BOOLEANS.get(text) : void 0;
	if (opposite) return [opposite];
	if (isKind(node, "string")) return /^(["']).+\1$/.test(text) && !isWording(node) ? ["\"\""] : [];
	const [, digits, suffix] = isKind(node, "integer") && /^(0x[\da-f]+|0|[1-9]\d*)(l|n|_?[iu]\w+)?$/i.exec(text) || [];
	if (digits === void 0) return [];
	const write = (value) => (/^0x/i.test(digits) ? `0x${value.toString(16)}` : String(value)) + (suffix ?? "");
	return [BigInt(digits) + 1n, BigInt(digits) - 1n].filter((value) => value >= 0n).map(write);
}
function isWording(node) {
	return node.parent?.type === "expression_statement" || /^(?:require|import)\(/.test(node.parent?.parent?.text ?? "") || ancestorsOf(node).some(({ type }) => /^(?:throw|raise)_statement$/.test(type));
}
function otherResults(node, rules) {
	const { parent } = node;
	if (!(/^return_(?:statement|expression)$/.test(parent?.type ?? "") && partsOf$1(parent)[0] === node) && !rules.isImplicitResult?.(node)) return [];
	const owner = ancestorsOf(node).find((outer) => isKind(outer, "function"));
	const type = [
		"type",
		"result",
		"return_type"
	].map((field) => fieldOf(owner, field)?.text).find(Boolean)?.replace(/^:\s*/, "") ?? "";
	const usual = usualResults(type, rules);
	return rules.otherResults?.(node, type, usual) ?? usual ?? ["null"];
}
function usualResults(type, rules) {
	if (/^bool(?:ean)?$/.test(type)) return rules.booleans ?? ["true", "false"];
	if (/^(?:u?int\d*|long|short|byte|char|rune|float\d*|double|number|[iu](?:\d+|size))$/.test(type)) return ["0"];
	return /^(?:[Ss]tring|str)$/.test(type) ? ["\"\""] : void 0;
}
function withoutStatement(node, rules) {
	const isBareReturn = node.type === "return_statement" && partsOf$1(node).length === 0;
	if (!isKind(node, "statement") && !isBareReturn) return [];
	if (node.field === "condition" || /^for_clause$/.test(node.parent?.type ?? "")) return [];
	if (TEXT$1.test(partsOf$1(node)[0]?.type ?? "")) return [];
	return rules.deleted?.(node) ?? [isKind(node.parent, "statementList") ? "" : ";"];
}
// src/mutation/rules.ts
const MAX_OTHER_LINES = 2;
function ruleMutantsOf(subject) {
	const language = languageOf(subject.path);
	if (!subject.file || !language) return [];
	const isOnLines = ({ line, endLine }) => {
		const count = endLine - line + 1;
		if (count > subject.lines.size + MAX_OTHER_LINES) return false;
		const others = linesIn({
			start: line,
			count
		}).filter((one) => !subject.lines.has(one)).length;
		return others < count && others <= MAX_OTHER_LINES;
	};
	return descendantsOf(subject.file.root).filter((node) => isOnLines(node) && !ancestorsOf(node).some((outer) => isKind(outer, "inert"))).flatMap((node) => Object.entries(OPERATORS).flatMap(([operator, replacementsOf]) => replacementsOf(node, language.mutation).filter((replacement) => replacement !== node.text).map((replacement) => {
		const { start, end } = node;
		return {
			subject,
			generator: "rule",
			operator,
			start,
			end,
			replacement
		};
	})));
}
function inTurns(candidates, seed) {
	const turns = new Map();
	return shuffled(candidates, seed, ({ subject, start, replacement }) => `${subject.path} ${start} ${replacement}`).map((candidate) => {
		const turn = (turns.get(candidate.operator) ?? 0) + 1;
		turns.set(candidate.operator, turn);
		return {
			candidate,
			turn: candidate.generator === "revert" ? turn / 2 - .25 : turn
		};
	}).sort((a, b) => a.turn - b.turn).map(({ candidate }) => candidate);
}
// src/llm/chat.ts
var ChatError = class extends Error {
	isLasting;
	name = "ChatError";
	constructor(message, isLasting) {
		super(message);
		this.isLasting = isLasting;
	}
};
const RETRIES = 2;
const LONGEST_WAIT_SECONDS = 60;
const TEMPERATURE = .8;
const REFUSED_PARAMETERS = [400, 422];
const LASTING = [
	401,
	403,
	404
];
async function chat(endpoint, question, signal) {
	const key = process.env[MODEL_KEY_VARIABLE]?.trim();
	const withoutKey = (text) => key ? text.replaceAll(key, "[key]") : text;
	const client = await clientFor(endpoint, key);
	const { earlier = [], prompt, format, mostTokens, seed } = question;
	const plain = {
		model: endpoint.model,
		messages: [...earlier, {
			role: "user",
			content: prompt
		}]
	};
	const ask = (body) => withRetries(() => client.chat.completions.create(body, { signal }), signal);
	try {
		const completion = await ask({
			...plain,
			max_tokens: mostTokens,
			temperature: TEMPERATURE,
			seed,
			response_format: {
				type: "json_schema",
				json_schema: {
					name: "mutants",
					strict: true,
					schema: format
				}
			}
		}).catch((error) => {
			if (!REFUSED_PARAMETERS.includes(error.status)) throw error;
			return ask({
				...plain,
				max_completion_tokens: mostTokens
			});
		});
		const content = completion?.choices?.[0]?.message?.content;
		const count = (tokens) => Number.isSafeInteger(tokens) && Number(tokens) >= 0 ? Number(tokens) : void 0;
		return {
			text: typeof content === "string" ? withoutKey(content) : "",
			isCutOff: completion?.choices?.[0]?.finish_reason === "length" || void 0,
			promptTokens: count(completion?.usage?.prompt_tokens),
			replyTokens: count(completion?.usage?.completion_tokens)
		};
	} catch (error) {
		if (signal.aborted) throw new ChatError("It did not answer in time.", true);
		if (error.name === "SyntaxError") throw new ChatError("Its answer was not JSON.", false);
		const { status, message = "" } = error;
		if (status === void 0) throw new ChatError("It could not be reached.", true);
		const detail = status === 401 || status === 403 ? `${status}. Check ${MODEL_KEY_VARIABLE}.` : withoutKey(message);
		throw new ChatError(`It answered ${firstLine(detail)}`, LASTING.includes(status));
	}
}
async function withRetries(send, signal) {
	for (let retry = 0;; retry++) try {
		return await send();
	} catch (error) {
		const { status = 0, headers } = error;
		const asked = Number(headers?.get("retry-after") ?? NaN);
		const seconds = asked >= 0 ? asked : 2 ** retry;
		if (retry >= RETRIES || status !== 429 && status < 500 || seconds > LONGEST_WAIT_SECONDS) throw error;
		await setTimeout$1(seconds * 1e3, void 0, { signal });
	}
}
async function clientFor({ url }, key) {
	const { default: Client } = await import("./vendor-openai.js");
	const headers = {
		"content-type": "application/json",
		...key ? { authorization: `Bearer ${key}` } : {}
	};
	return new Client({
		baseURL: url.replace(/\/chat\/completions\/?$/, ""),
		apiKey: "unused",
		maxRetries: 0,
		logLevel: "off",
		fetch: (input, init) => fetch(input, {
			...init,
			headers,
			redirect: "manual"
		})
	});
}
// src/mutation/prompt.ts
const PAPER_TEMPLATE = `# Instruction
Write mutants of the {{language}} code under "Input".

# Context
A mutant is the code with one small mistake in it, of the kind that a programmer might really make. It still compiles, and it behaves differently for some input.

These mistakes were made in other code:
{{examples}}

The code to mutate is part of this function:
\`\`\`
{{function}}
\`\`\`
{{test}}
# Input
Write {{count}} different mutants of this code:
\`\`\`
{{element}}
\`\`\`

# Output format
Reply with JSON alone: an object whose key "mutants" holds a list. Each entry has "original", a piece of the input copied exactly, and "mutated", the code that takes its place.
`;
const MAX_CONTEXT_EACH_SIDE$1 = 3e3;
const LONGEST_TEST = 3e3;
function promptOf(template, { site, examples, test, count }) {
	const { subject, element } = site;
	const values = {
		language: languageNameOf(subject.path),
		function: codeAround(site, MAX_CONTEXT_EACH_SIDE$1),
		test: testSection(test),
		examples: examples.map((example) => JSON.stringify(example)).join("\n"),
		element: subject.text.slice(element.start, element.end),
		count: String(count)
	};
	return template.replace(PLACEHOLDER, (whole, name) => values[name] ?? whole).replaceAll("\r\n", "\n");
}
function codeAround({ subject, scope, element }, reach) {
	return subject.text.slice(Math.max(scope.start, element.start - reach), Math.min(scope.end, element.end + reach));
}
function testSection(test) {
	return test ? `\nThis test covers it:\n\`\`\`\n${shorten(test, LONGEST_TEST)}\n\`\`\`\n` : "";
}
// src/mutation/dialogue.ts
const MAX_CONTEXT_EACH_SIDE = 600;
function dialogueAbout({ site, examples, test }, flaw) {
	const { subject, element } = site;
	const instruction = `Here is some ${languageNameOf(subject.path)} code:
\`\`\`
${codeAround(site, MAX_CONTEXT_EACH_SIDE)}
\`\`\`
${testSection(test)}
You put one small bug into each piece of code that you are given. The result must compile, and must differ from the piece. Reply with JSON alone.`;
	const answered = examples.flatMap(({ original, mutated }) => [{
		role: "user",
		content: questionAbout(original)
	}, {
		role: "assistant",
		content: JSON.stringify({ buggy: mutated })
	}]);
	const piece = subject.text.slice(element.start, element.end);
	return {
		earlier: [{
			role: "system",
			content: instruction
		}, ...answered],
		prompt: questionAbout(piece, flaw)
	};
}
function questionAbout(piece, flaw) {
	return `${flaw ? `Your last try was refused. ${flaw}\n` : ""}Correct: ${JSON.stringify(piece)}\nWrite a wrong version.`;
}
function suitsDialogue({ original, mutated }) {
	return [original, mutated].every((code) => code !== "" && !code.includes("\n"));
}
// src/mutation/flaws.ts
const NAME = /\b[A-Za-z_]\w*/g;
const QUOTED = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g;
async function flawOf(candidate, earlier) {
	const { subject, start, end, replacement } = candidate;
	const error = await syntaxErrorOf(candidate);
	if (error) return error;
	const unchanged = {
		...candidate,
		replacement: subject.text.slice(start, end)
	};
	if (await repeats(candidate, [unchanged])) return "It changed nothing.";
	if (await repeats(candidate, earlier)) return "It was the same as an earlier one.";
	const known = new Set(subject.text.match(NAME));
	return replacement.replace(QUOTED, "").match(NAME)?.find((name) => !known.has(name)) && "It used a name that the file does not have.";
}
// src/mutation/places.ts
const LONGEST_PLACE = 160;
function placesIn(sites) {
	const places = sites.flatMap((site) => expressionsIn(site).map(({ start, end }) => ({
		...site,
		element: {
			start,
			end
		}
	})));
	return places.length > 0 ? places : sites;
}
function expressionsIn({ subject, element }) {
	const isInside = ({ start, end }, outer) => start >= outer.start && end <= outer.end;
	const isOnLines = (node) => node.start < element.end && node.end > element.start && subject.lines.has(node.line);
	const expressions = [];
	for (const node of subject.file ? descendantsOf(subject.file.root).filter(isOnLines) : []) {
		const inner = node.type.match(/^(?:parenthesized_expression|condition_clause)$/) ? partsOf$1(node)[0] ?? node : node;
		if (isWorthAsking(node) && !expressions.some((outer) => isInside(inner, outer))) expressions.push(inner);
	}
	return expressions;
}
function isWorthAsking(node) {
	const { field = "", parent, text } = node;
	const isValue = /^(?:value|right)$/.test(field) || parent?.type.startsWith("return_");
	const isCode = field === "condition" || isValue && partsOf$1(node).length > 1 || isKind(node, "call") || isKind(node, "operation");
	const holdsFunction = descendantsOf(node).some((part) => isKind(part, "function"));
	return isCode && !isKind(node, "string") && !holdsFunction && text.length <= LONGEST_PLACE;
}
// src/mutation/reply.ts
const entrySchema$1 = union([object({
	original: string().regex(/\S/),
	mutated: string()
}), object({ buggy: string() }).transform(({ buggy }) => ({
	original: void 0,
	mutated: buggy
}))]);
const LONGEST_REPLY = 2e4;
const FLAT_OBJECT = /\{(?:[^{}"]|"(?:\\.|[^"\\])*")*\}/gs;
const TEXT = { type: "string" };
const REPLACEMENT_FORMAT = exactly({ buggy: TEXT });
function listFormat(count) {
	return exactly({ mutants: {
		type: "array",
		items: exactly({
			original: TEXT,
			mutated: TEXT
		}),
		minItems: 1,
		maxItems: count
	} });
}
function exactly(properties) {
	return {
		type: "object",
		properties,
		required: Object.keys(properties),
		additionalProperties: false
	};
}
function candidatesIn(reply, { subject, scope, element }) {
	return (reply.replace(/^.*<\/think>|<think>.*/gs, "").slice(0, LONGEST_REPLY).match(FLAT_OBJECT) ?? []).flatMap((json) => {
		const entry = orUndefined(() => entrySchema$1.parse(JSON.parse(json)));
		if (!entry) return [];
		const { original = subject.text.slice(element.start, element.end) } = entry;
		const span = [element, scope].map((within) => find(original, subject.text, within)).find(Boolean);
		const replacement = withoutSurroundings(entry.mutated.trim(), subject.text, span ?? element);
		return {
			subject,
			generator: "model",
			operator: kindOfEdit({
				original,
				mutated: replacement
			}) ?? "other",
			...span ?? {
				...element,
				quoted: original
			},
			scope,
			replacement
		};
	});
}
function withoutSurroundings(written, text, { start, end }) {
	const before = text.slice(text.lastIndexOf("\n", start - 1) + 1, start).trim();
	const after = /^.*/.exec(text.slice(end))?.[0].trim() ?? "";
	const hasStart = before !== "" && written.startsWith(before);
	const rest = hasStart ? written.slice(before.length) : written;
	const ending = (hasStart ? [after, after.replace(/\s*[{;:]$/, "")] : [/^[;:]/.exec(after)?.[0] ?? ""]).find((one) => rest.endsWith(one)) ?? "";
	return rest.slice(0, rest.length - ending.length).trim();
}
function find(code, text, { start, end }) {
	const tokens = code.match(/\w+|\S/g) ?? [];
	if (tokens.length > end - start) return void 0;
	const edge = (token = "") => /^\w/.test(token) ? "\\b" : "";
	const pattern = edge(tokens[0]) + tokens.map(escapeRegExp).join("\\s*") + edge(tokens.at(-1));
	const match = new RegExp(pattern).exec(text.slice(start, end));
	return match ? {
		start: start + match.index,
		end: start + match.index + match[0].length
	} : void 0;
}
// src/llm/reply-cache.ts
const tokens = int().min(0).optional();
const replySchema = object({
	text: string(),
	isCutOff: literal(true).optional(),
	promptTokens: tokens,
	replyTokens: tokens
});
function cachedReply({ url, model }, question) {
	return replies().read([
		url,
		model,
		question
	], replySchema);
}
async function cacheReply({ url, model }, question, reply) {
	await replies().write([
		url,
		model,
		question
	], reply);
	await replies().trim();
}
function replies() {
	return new DiskCache("replies-1", {
		bytes: 20 * 2 ** 20,
		days: Number.POSITIVE_INFINITY
	});
}
// src/strength/conversation.ts
const CHARACTERS_IN_TOKEN = 3;
const GROWTH = 8;
var Conversation = class {
	context;
	endpoint;
	use;
	room = 1;
	settings;
	deadline = once(() => AbortSignal.timeout(milliseconds(this.settings["model-time-limit"])));
	constructor(context, endpoint) {
		this.context = context;
		this.endpoint = endpoint;
		this.settings = {
			...STRENGTH_DEFAULTS,
			...context.config
		};
		this.use = {
			name: endpoint.model,
			requests: 0,
			cached: 0,
			failed: 0,
			malformed: 0,
			promptTokens: 0,
			replyTokens: 0
		};
	}
	async ask(question, read) {
		for (let tried = 0;; this.room *= GROWTH) {
			const left = this.settings["model-tokens"] - this.use.promptTokens - this.use.replyTokens - tokensIn(textOf$1(question));
			const mostTokens = Math.min(question.mostTokens * this.room, left);
			if (mostTokens < question.mostTokens || mostTokens <= tried) return void 0;
			const { text, isCutOff } = await this.replyTo({
				...question,
				mostTokens
			});
			const items = read(text);
			const lacksRoom = isCutOff && !(/^\s*\{/.test(text) && text.length >= question.mostTokens);
			if (items.length === 0 && !lacksRoom) this.use.malformed++;
			if (items.length > 0 || !lacksRoom) return items;
			tried = mostTokens;
		}
	}
	async replyTo(question) {
		const { endpoint, use } = this;
		use.requests++;
		const kept = await cachedReply(endpoint, question);
		const reply = kept ?? await chat(endpoint, question, AbortSignal.any([this.context.workspace.signal, this.deadline()]));
		if (kept) use.cached++;
		else if (reply.text !== "" || reply.isCutOff) await cacheReply(endpoint, question, reply);
		use.promptTokens += reply.promptTokens ?? tokensIn(textOf$1(question));
		use.replyTokens += reply.replyTokens ?? (reply.isCutOff ? question.mostTokens : tokensIn(reply.text));
		return reply;
	}
};
function textOf$1({ earlier = [], prompt }) {
	return earlier.map(({ content }) => content).join("") + prompt;
}
function tokensIn(text) {
	return Math.ceil(text.length / CHARACTERS_IN_TOKEN);
}
// src/git/bug-fixes.ts
const FIX_WORD = /\b(?:(?:bug|hot)?fix(?:e[sd]|ing)?|bugs?|regressions?|crash(?:es)?)\b|^(?:correct|prevent|repair)/i;
const OTHER_KIND = /^\W*(?:feat(?:ure)?|new|docs?|tests?|chore|ci|build|style|refactor|deps|dev deps|meta|lint)(?:\([^)]*\))?!?\s*[:\]]/i;
const COSMETIC = /\bfix\w*\s+(?:(?:an?|the|some|minor|broken|or suppress)\s+)*(?:typos?|(?:es)?lint\w*|formatting|spelling|comments?|docs?|tests?)(?:\s+(?:issues|errors|warnings))?\W*(?:#\d+\W*)?$/i;
const CLOSES_ISSUE = /^fix(?:e[sd])?:?\s+(?:[\w./-]*#\d+|https?:\S+\/issues\/\d+)/im;
const COMMITS_PER_PAGE = 500;
function readsAsBugFix(subject, body) {
	if (OTHER_KIND.test(subject) || COSMETIC.test(subject)) return false;
	return FIX_WORD.test(subject) || CLOSES_ISSUE.test(body);
}
function changesTestAndSource(paths, classifier) {
	const code = paths.filter((path) => !classifier.isNeverRun(path));
	return code.some(classifier.isTestSide) && code.some(classifier.isProduction);
}
async function recentBugFixes(repo, head, wanted) {
	const fixes = [];
	for (let skip = 0;; skip += COMMITS_PER_PAGE) {
		const page = [
			"--no-merges",
			"--min-parents=1",
			`--skip=${skip}`,
			`--max-count=${COMMITS_PER_PAGE}`
		];
		const log = await runGit(repo, [
			"log",
			"-z",
			"--format=%H%n%s%n%b",
			...page,
			head,
			"--"
		]);
		const entries = splitOutput(log, "\0");
		for (const entry of entries) {
			const [fix = "", subject = "", ...body] = entry.split("\n");
			if (!readsAsBugFix(subject, body.join("\n"))) continue;
			const paths = await runGit(repo, [
				"diff-tree",
				"-r",
				"-z",
				"--name-only",
				"--no-commit-id",
				fix
			]);
			if (changesTestAndSource(splitOutput(paths, "\0"), wanted.classifier)) fixes.push({
				fix,
				subject
			});
			if (fixes.length >= wanted.count) return fixes;
		}
		if (entries.length < COMMITS_PER_PAGE) return fixes;
	}
}
// src/strength/earlier-fixes.ts
const MAX_FIXES = 60;
const MAX_LINES = 3;
const LONGEST_EXAMPLE = 400;
async function earlierFixes({ store, change, project }, path) {
	const examples = [];
	const wanted = {
		count: MAX_FIXES,
		classifier: project
	};
	for (const { fix } of await recentBugFixes(store.gitDir, change.base, wanted)) {
		const span = {
			base: `${fix}^`,
			fix
		};
		const [file, another] = (await changedFiles(store, span)).filter((one) => languageNameOf(posix.basename(one.path)) === languageNameOf(path) && !project.isTestSide(one.path));
		if (file?.status !== "modified" || another) continue;
		const hunks = await hunksOf$1(store, span, file.path);
		if (hunks.length > 3) continue;
		const [before = "", after = ""] = await Promise.all([span.base, fix].map((commit) => readFileAt(store, commit, file.path)));
		const { lines } = await subjectOf(file.path, after, hunks.map((hunk) => hunk.after));
		const [hunk, second] = hunks.filter((one) => linesIn(one.after).some((line) => lines.has(line)));
		if (!hunk || second || Math.max(hunk.before.count, hunk.after.count) > MAX_LINES) continue;
		const example = {
			original: codeIn(after, hunk.after),
			mutated: codeIn(before, hunk.before)
		};
		if (example.original.length + example.mutated.length <= LONGEST_EXAMPLE) examples.push(example);
	}
	return examples;
}
function codeIn(text, { start, count }) {
	return text.split("\n").slice(start - 1, start - 1 + count).map((line) => line.trim()).join("\n");
}
// src/strength/ask-model.ts
const COUNTS_FOR_PLACE = {
	least: 1,
	most: 3
};
const COUNTS_FOR_SITE = {
	least: 3,
	most: 8
};
const TOKENS_FOR_MUTANT = 150;
async function askModel(context, request) {
	const { endpoint, sites, byRule, wanted, test, isOfFix } = request;
	const { seed, "model-prompt": chosen } = {
		...STRENGTH_DEFAULTS,
		...context.config
	};
	const template = chosen === "paper" ? PAPER_TEMPLATE : chosen;
	const places = template ? sites : placesIn(sites);
	const { least, most } = template ? COUNTS_FOR_SITE : COUNTS_FOR_PLACE;
	const count = Math.min(most, wanted, Math.max(least, Math.ceil(wanted / places.length)));
	const asking = {
		conversation: new Conversation(context, endpoint),
		seed,
		byRule,
		candidates: []
	};
	const { use } = asking.conversation;
	const notes = new Set();
	const fixesByLanguage = new Map();
	for (const [index, site] of places.slice(0, Math.ceil(wanted / count)).entries()) {
		const { path } = site.subject;
		const fixes = await getOrCompute(fixesByLanguage, languageNameOf(path), () => earlierFixes(context, path));
		const parts = {
			site,
			examples: drawExamples(fixes.filter((fix) => template || suitsDialogue(fix)).filter((fix) => !isOfFix || !sites.some((one) => isFixOf(fix, one))), seed),
			test,
			count
		};
		try {
			if (template ? await askForList(asking, template, parts) : await askOneByOne(asking, {
				...parts,
				count: Math.min(count, wanted - index * count)
			})) continue;
			notes.add("The model was not asked about every fixed line, because of the limit in `model-tokens`.");
			break;
		} catch (error) {
			if (!(error instanceof ChatError)) throw error;
			use.failed++;
			notes.add(`The model gave no mutants for some lines. ${error.message}`);
			if (error.isLasting) break;
		}
	}
	if (use.malformed > 0) notes.add(`${counted(use.malformed, "reply", "replies")} of the model held no mutant.`);
	return {
		candidates: asking.candidates,
		use,
		notes: [...notes]
	};
}
async function askForList({ conversation, seed, candidates }, template, parts) {
	const { site, count } = parts;
	const found = await conversation.ask({
		prompt: promptOf(template, parts),
		format: listFormat(count),
		mostTokens: count * TOKENS_FOR_MUTANT,
		seed
	}, (reply) => candidatesIn(reply, site).slice(0, count));
	candidates.push(...found ?? []);
	return found !== void 0;
}
async function askOneByOne({ conversation, seed, byRule, candidates }, parts) {
	const ask = (flaw) => conversation.ask({
		...dialogueAbout(parts, flaw),
		format: REPLACEMENT_FORMAT,
		mostTokens: TOKENS_FOR_MUTANT,
		seed: seed + conversation.use.requests
	}, (reply) => candidatesIn(reply, parts.site));
	for (let round = 0; round < parts.count; round++) {
		const found = await ask();
		const [first] = found ?? [];
		if (!first) return found !== void 0;
		const earlier = [...byRule, ...candidates];
		candidates.push(first);
		const flaw = await flawOf(first, earlier);
		const [second] = flaw && await ask(flaw) || [];
		if (second && !await flawOf(second, earlier)) candidates[candidates.length - 1] = second;
	}
	return true;
}
// src/strength/measure-mutants.ts
async function measureMutants(context, plan) {
	const { subjects, reverts, trials } = plan;
	const settings = {
		...STRENGTH_DEFAULTS,
		...context.config
	};
	const { model, "model-url": url, mutants: most } = settings;
	const notes = [...plan.notes];
	const secondsSince = (start) => (performance.now() - start) / 1e3;
	let start = performance.now();
	const byRule = subjects.flatMap(ruleMutantsOf);
	const generating = {
		...reverts ? { revert: reverts.seconds } : {},
		rule: secondsSince(start)
	};
	const sites = url && model ? subjects.flatMap(sitesOf) : [];
	context.emit({
		type: "phase",
		text: "Running mutants"
	});
	const used = await trials.run(inTurns([...reverts?.candidates ?? [], ...byRule], settings.seed), sites.length > 0 ? Math.ceil(most / 2) : most);
	let use;
	if (model && !url) notes.push("No `model-url` was given, so the model was not asked.");
	if (url && model && sites.length > 0 && used < most && !context.workspace.signal.aborted) {
		context.emit({
			type: "phase",
			text: "Asking the model for mutants"
		});
		start = performance.now();
		const test = settings["model-sees-test"] ? await testCodeOf(context, plan.detectors) : void 0;
		const answer = await askModel(context, {
			endpoint: {
				url,
				model
			},
			sites,
			byRule,
			wanted: most - used,
			test,
			isOfFix: reverts !== void 0
		});
		generating.model = secondsSince(start);
		use = answer.use;
		notes.push(...answer.notes);
		await trials.run(await comparedWith(byRule, answer.candidates), most - used);
	}
	const mutated = subjects.filter(({ path }) => trials.trials.some(({ mutant }) => mutant.path === path));
	return {
		trials: trials.trials,
		generating,
		...use ? { model: use } : {},
		sources: Object.fromEntries(mutated.map(({ path, text }) => [path, text])),
		notes: [...notes, ...trials.notes],
		seconds: Math.round(secondsSince(plan.started) * 10) / 10
	};
}
async function comparedWith(byRule, candidates) {
	const compared = [];
	for (const candidate of candidates) compared.push({
		...candidate,
		isBeyondRules: !await repeats(candidate, byRule)
	});
	return compared;
}
async function testCodeOf({ store, change, project }, detectors) {
	const parts = [];
	for (const file of new Set(detectors.flatMap(({ tests }) => tests.map((test) => test.file)))) {
		const lines = (project.fix.read(file) ?? "").split("\n");
		const added = (await hunksOf$1(store, change, file)).flatMap(({ after: { start, count } }) => lines.slice(start - 1, start - 1 + count));
		parts.push((added.length > 0 ? added : lines).join("\n"));
	}
	return parts.join("\n");
}
// src/mutation/build-errors.ts
const SHARED_WORDINGS = [
	["unused", /unused (?:variable|import)/],
	["control-flow", /missing return|unreachable|outside (?:of )?(?:a )?(?:loop|switch|function)/i],
	["unknown-name", /cannot find (?:symbol|name|value|function|type|macro|module)|is not defined|does not exist|no (?:method|field|function|module) (?:or \w+ item )?(?:named|`)|unresolved/i],
	["syntax", /(?:Syntax|Parse) ?Error|unexpected token|\S expected$|expected (?:one of|expression|identifier|item)/im],
	["type", /(?:incompatible|mismatched) types|cannot convert/i]
];
function buildErrorOf(message) {
	const matches = ([kind, shared]) => shared.test(message) || LANGUAGES.some(({ mutation }) => mutation.buildErrors[kind]?.test(message));
	return SHARED_WORDINGS.find(matches)?.[0] ?? "other";
}
// src/mutation/outcome.ts
const DECISIVE_FIRST = [
	"not-built",
	"killed",
	"timed-out",
	"not-run",
	"survived"
];
function outcomeIn(run, baseline) {
	const { result, stages, bug } = run;
	const forgiven = stages.find((stage) => stage.forgiven);
	if (forgiven && !baseline.isForgiven) return notBuilt(errorIn(forgiven.log));
	if (result.status === "passed") return { status: "survived" };
	const signature = signatureIn(result);
	const message = result.status === "not-run" ? result.cause : signature?.message ?? "";
	if (result.status !== "failed" && result.stage.endsWith("-build")) return notBuilt(message);
	if (!signature) return {
		status: "not-run",
		message: firstLine(message)
	};
	if (signature.kind === "timeout") return { status: "timed-out" };
	const isTheBug = bug !== void 0 && judge(result, bug).outcome === "fail";
	return (LANGUAGES.some(({ mutation }) => mutation.undefinedName?.test(message)) || baseline.blursBuilds && buildErrorOf(message) !== "other") && !isTheBug ? notBuilt(message) : {
		status: "killed",
		message: firstLine(message)
	};
}
function overallOutcome(outcomes) {
	return DECISIVE_FIRST.flatMap((status) => outcomes.filter((one) => one.status === status))[0] ?? { status: "not-run" };
}
function notBuilt(message) {
	return {
		status: "not-built",
		buildError: buildErrorOf(message),
		message: firstLine(message)
	};
}
// src/strength/try-mutants.ts
const OUT_OF_TIME$1 = "The time ran out before every mutant had run. Raise `strength-time-limit` or `time-limit`.";
const MAX_FILTERED_FOR_ONE_KEPT = 10;
var MutantTrials = class {
	context;
	detectors;
	trials = [];
	notes = new Set();
	filter = new MutantFilter();
	msLeft;
	constructor(context, detectors) {
		this.context = context;
		this.detectors = detectors;
		this.msLeft = milliseconds({
			...STRENGTH_DEFAULTS,
			...context.config
		}["strength-time-limit"]);
	}
	async isLoaded(subject) {
		const answers = await this.inTime(this.detectors, (detector) => detector.reaches(subject));
		return answers.includes(true) || (answers.includes(void 0) ? void 0 : false);
	}
	async run(candidates, limit) {
		const kept = [];
		for (const [index, candidate] of candidates.entries()) {
			if (kept.length >= limit || index >= limit * MAX_FILTERED_FOR_ONE_KEPT) {
				this.notes.add("More mutants were possible than the limit in `mutants` allows, so this is a sample.");
				break;
			}
			const rejected = await this.filter.reject(candidate);
			if (rejected) this.trials.push({
				mutant: rejected,
				caughtBy: []
			});
			else kept.push(candidate);
		}
		const done = await this.inTime(kept, (candidate) => this.trialOf(candidate));
		const notRun = (candidate) => ({
			mutant: mutantOf(candidate, { status: "not-run" }),
			caughtBy: []
		});
		this.trials.push(...kept.map((candidate, index) => done[index] ?? notRun(candidate)));
		return kept.length;
	}
	async trialOf(candidate) {
		const outcomes = [];
		for (const detector of this.detectors) outcomes.push(...await detector.detect(candidate.subject.path, mutatedText(candidate)));
		const outcome = overallOutcome(outcomes.map(([, one]) => one));
		const caughtBy = isCaught(outcome) ? outcomes.filter(([, one]) => isCaught(one)).map(([test]) => test) : [];
		const failsLikeBug = caughtBy.length > 0 && outcomes.every(([test]) => test.bug && caughtBy.includes(test));
		return {
			mutant: mutantOf(candidate, {
				...outcome,
				...failsLikeBug ? { failsLikeBug } : {}
			}),
			caughtBy
		};
	}
	async inTime(items, work) {
		const { workspace } = this.context;
		const deadline = performance.now() + this.msLeft;
		const attempt = async (item) => {
			try {
				if (performance.now() < deadline && !workspace.signal.aborted) return await work(item);
			} catch (error) {
				if (!workspace.signal.aborted) throw error;
			}
			this.notes.add(OUT_OF_TIME$1);
		};
		const results = await allDone(items, workspace.jobs, attempt);
		this.msLeft = deadline - performance.now();
		return results;
	}
};
// src/strength/strength.ts
const LARGEST_MUTATED_FILE = 524288;
const MAX_FILES$1 = 10;
async function measureStrength(context, detectors) {
	const started = performance.now();
	const { store, change, project } = context;
	const trials = new MutantTrials(context, detectors);
	const subjects = [];
	const reverts = {
		candidates: [],
		seconds: 0
	};
	const [unloaded, leftOut] = [[], []];
	const paths = context.fixedFiles.filter((path) => project.isCodeFile(path) && !project.isGenerated(path) && project.fix.has(path));
	context.emit({
		type: "phase",
		text: "Finding the fixed files that the tests load"
	});
	for (const [index, path] of paths.entries()) {
		const text = project.fix.read(path);
		if (text === void 0 || text.length > 524288 || index >= MAX_FILES$1) {
			leftOut.push(path);
			continue;
		}
		const hunks = await hunksOf$1(store, change, path);
		const subject = await subjectOf(path, text, hunks.map(({ after }) => after));
		const reverting = performance.now();
		const undone = revertsOf(subject, await project.readAtBase(path) ?? "", hunks);
		reverts.seconds += (performance.now() - reverting) / 1e3;
		const isLoaded = undone.length + subject.lines.size > 0 ? await trials.isLoaded(subject) : void 0;
		if (isLoaded === false) unloaded.push(path);
		if (!isLoaded) continue;
		subjects.push(subject);
		reverts.candidates.push(...undone);
	}
	const notes = [unloaded.length > 0 && `The tests never load ${listSome(unloaded)}, so they would catch no fault there. That is not in the score.`, leftOut.length > 0 && `At most ${MAX_FILES$1} files of up to 512 KiB are mutated, which left out ${listSome(leftOut)}.`].filter((note) => note !== false);
	return measureMutants(context, {
		subjects,
		reverts,
		detectors,
		trials,
		notes,
		started
	});
}
function withStrength(finding, { trials, ...circumstances }) {
	if (!finding.fixVerified || finding.commits.length === 0) return finding;
	const isOwn = (test) => finding.tests.some(({ file, name }) => file === test.file && name === test.name);
	const own = trials.filter(({ caughtBy }) => caughtBy.length === 0 || caughtBy.some(isOwn));
	const others = trials.length - own.length;
	const note = `The score leaves out ${counted(others, "mutant")} that only another finding's tests catch.`;
	const notes = others > 0 ? [...circumstances.notes, note] : circumstances.notes;
	const mutants = own.map(({ mutant }) => mutant);
	return {
		...finding,
		strength: strengthOf(mutants, {
			...circumstances,
			notes
		})
	};
}
// src/hunt/result.ts
const NO_RUNNER = `No supported test runner was found for it. Set \`test\` in ${CONFIG_PATH} to the command that runs it.`;
function resultOf$1(context, finished) {
	const { change, history, store, shard } = context;
	const { mode, suites, withoutRunner, releases, strength, seconds, overrides = {} } = finished;
	const flags = settingsToRepeat(overrides);
	const probes = suites.flatMap((suite) => suite.probes());
	const all = groupFindings([...withoutRunner.map((file) => emptyFinding("unusable", [{
		file,
		name: ""
	}], NO_RUNNER)), ...suites.flatMap((suite) => suite.findings())]);
	const isAside = ({ verdict, complete }) => context.requests.length === 0 && complete && (verdict === "not-reproduced" || verdict === "unusable");
	const kept = all.some(({ commits }) => commits.length > 0) ? all.filter((finding) => !isAside(finding)) : all;
	const dropped = all.filter((finding) => !kept.includes(finding) && finding.verdict === "unusable");
	const runs = {
		fix: change.head,
		base: change.base,
		probes
	};
	const findings = kept.map((finding) => mode.kind === "fixed" ? finding : withPicture(finding, runs, (id) => history.get(id))).map((finding) => strength ? withStrength(finding, strength) : finding);
	const isReplay = shard !== void 0 || probes.some(({ purpose }) => purpose === "replay");
	const named = [
		change.head,
		change.base,
		...probes.map(({ commit }) => commit),
		...findings.flatMap(commitsNamedIn)
	];
	const ids = isReplay ? [...history.keys(), ...named].filter((id) => id === change.head || id !== change.fix) : named;
	const infoOf = (id) => history.get(id) ?? releases.branchTips.get(id);
	const commitInfo = Object.fromEntries(ids.map((id) => [id, infoOf(id)]));
	return {
		schemaVersion: 1,
		fix: change.head,
		base: change.base,
		workingTree: change.fix !== change.head && !change.script,
		...change.script ? { script: change.script } : {},
		...mode.kind === "fixed" ? { seeksFix: true } : {},
		...flags.length > 0 ? { flags } : {},
		findings,
		probes: withReplaysByDate({
			fix: change.head,
			commitInfo,
			probes
		}),
		commitInfo,
		...isReplay ? { transplantability: transplantability({
			fix: change.head,
			commitInfo,
			probes
		}) } : {},
		...shard ? { shard } : {},
		...mode.kind === "label" ? { label: labelCheckOf(mode.commit, suites, findings, context) } : {},
		notes: [
			...context.notes,
			...dropped.map(({ tests, reason = "" }) => `Could not run ${listSome(tests.map(({ file }) => file))}. ${firstLine(reason)}`),
			...store.shallowEdges.some((edge) => history.has(edge)) ? [`The clone is shallow, so only part of the history was searched. ${DEEPEN_ADVICE}`] : []
		],
		seconds: Math.round(seconds * 10) / 10
	};
}
function labelCheckOf(commit, suites, findings, { workspace }) {
	const complete = !workspace.signal.aborted;
	const reason = complete ? findings[0]?.reason ?? "The fix changes no test." : "The check was stopped early.";
	const checks = suites.flatMap(({ labelChecks }) => labelChecks);
	return overallCheck(commit, checks, {
		reason,
		complete
	});
}
function commitsNamedIn(finding) {
	const { commits, suspects, evidence, mergedBy, writtenIn, picture = [], impact, fixReach } = finding;
	const others = [
		...evidence,
		...picture,
		...impact?.branches ?? fixReach?.branchesWithout ?? []
	].map(({ commit }) => commit);
	return [
		...commits,
		...suspects,
		...others,
		...[mergedBy, writtenIn].filter((id) => id !== void 0)
	];
}
// src/transplant/carried-files.ts
function filesToCarry(request) {
	const { fix, testFiles, isTestSide, hasTestName, testRootOf } = request;
	const roots = testFiles.flatMap((file) => testRootOf(file) ?? []);
	const folders = testFiles.map((file) => posix.dirname(file));
	const isNear = (path) => {
		const root = testRootOf(path);
		if (root === void 0) return false;
		return roots.includes(root) || folders.some((folder) => isWithin(folder, posix.dirname(root)));
	};
	const support = fix.paths.filter((path) => isNear(path) && !(hasTestName(path) && request.isTestFile(path)));
	return [...new Set([
		...testFiles,
		...request.imported,
		...request.changed,
		...support
	])].filter((path) => isTestSide(path) && fix.has(path));
}
async function addedData(project, carried) {
	const edits = {};
	for (const path of project.changed.filter((file) => carried.includes(file) && !hasGrammar(file))) {
		const text = project.fix.read(path) ?? "";
		const added = await addedCases.apply({
			path,
			text,
			atBase: await project.readAtBase(path)
		});
		if (added !== text) edits[path] = added;
	}
	return edits;
}
// src/hunt/select/candidate-files.ts
const GIT_JOBS = 8;
const MAX_FILES = 500;
async function candidateFiles(context) {
	const { store, change, changed, requests, project, ecosystem } = context;
	const isInline = (path) => ecosystem.hasInlineTests?.(path, project) ?? false;
	const isTestFile = (path) => ecosystem.isTestFile(path, project) || isInline(path);
	let testFiles;
	const readers = async (path) => {
		testFiles ??= project.fix.paths.filter(isTestFile);
		const naming = readersOf(path, project, testFiles);
		if (naming.length > 0 || !project.isCodeFile(path)) return naming;
		return testsListedIn(path, await changedText(context, path), project, testFiles);
	};
	const absent = requests.find(({ file }) => !project.fix.has(file));
	if (absent) throw new UsageError(`There is no test file "${absent.file}" at the fix.`, "Give its path from the top of the repository.");
	const touched = changed.filter(({ path, status }) => status !== "deleted" && (project.isTestSide(path) || isInline(path)));
	const sources = requests.length > 0 ? requests : touched.map(({ path }) => ({
		file: path,
		name: void 0
	}));
	const byFile = new Map();
	const unknown = [];
	for (const { file, name } of sources.toSorted((a, b) => Number(isTestFile(b.file)) - Number(isTestFile(a.file)))) {
		const isOwnTest = isTestFile(file) || requests.length > 0 && project.isCodeFile(file);
		const runs = isOwnTest ? [file] : await readers(file);
		if (runs.length === 0 && (requests.length > 0 || project.isCodeFile(file) && project.hasTestName(file))) unknown.push(file);
		for (const run of runs) {
			const candidate = byFile.get(run) ?? {
				file: run,
				names: [],
				changedLines: [],
				dataFiles: []
			};
			byFile.set(run, candidate);
			if (name) candidate.names.push(name);
			if (!isOwnTest) candidate.dataFiles.push(file);
		}
	}
	if (byFile.size > MAX_FILES) context.notes.push(`The change touches ${byFile.size} test files; only the first ${MAX_FILES} were run.`);
	return {
		runnable: await allDone([...byFile.values()].slice(0, MAX_FILES), GIT_JOBS, async (candidate) => ({
			...candidate,
			changedLines: (await hunksOf$1(store, change, candidate.file)).map(({ after }) => after)
		})),
		unknown
	};
}
async function changedText({ store, change, project }, path) {
	const [before = "", after = ""] = [await project.readAtBase(path), project.fix.read(path)];
	const textOf = (text, { start, count }) => text.split("\n").slice(start - 1, start - 1 + count);
	return (await hunksOf$1(store, change, path)).flatMap((hunk) => [...textOf(before, hunk.before), ...textOf(after, hunk.after)]).join("\n");
}
// src/hunt/select/plan-suites.ts
const FILES_RUN_FIRST = 20;
async function planSuites(context) {
	const { project, ecosystem } = context;
	const { runnable, unknown } = await candidateFiles(context);
	const files = runnable.map(({ file }) => file);
	const changed = files.filter((file) => project.changed.includes(file));
	const first = (changed.length > 0 && context.requests.length === 0 ? changed : files).slice(0, FILES_RUN_FIRST);
	const spare = files.filter((file) => !first.includes(file));
	const groups = buildsEachFile(project) ? files.map((file) => [file]) : [first, spare];
	const suites = [];
	for (const group of groups.filter(({ length }) => length > 0)) suites.push(...await ecosystem.suites(group, project));
	const plans = [];
	for (const suite of suites.filter(({ harnesses }) => harnesses.length > 0)) {
		const nearby = filesToCarry({
			...project,
			testFiles: suite.files,
			imported: suite.imported,
			isTestFile: (path) => ecosystem.isTestFile(path, project)
		});
		const cases = otherCases(project, nearby);
		const heldBack = new Set(cases);
		const carried = nearby.filter((path) => !heldBack.has(path));
		const isSpare = suite.files.every((file) => spare.includes(file));
		const candidates = runnable.filter(({ file }) => suite.files.includes(file));
		plans.push({
			...suite,
			candidates,
			isSpare,
			carried,
			cases,
			addedData: await addedData(project, carried)
		});
	}
	const unplanned = suites.filter(({ harnesses }) => harnesses.length === 0).flatMap((suite) => suite.files);
	plans.sort((a, b) => Number(a.isSpare) - Number(b.isSpare) || linesAddedTo(b) - linesAddedTo(a));
	return {
		plans,
		withoutRunner: [...unknown, ...unplanned]
	};
}
function linesAddedTo({ candidates }) {
	return candidates.flatMap(({ changedLines }) => changedLines).reduce((sum, { count }) => sum + count, 0);
}
function buildsEachFile({ overrides: { testBuild = "" }, fix }) {
	return [testBuild, ...testBuild.split(/\s+/).map((word) => fix.read(word.replace(/^\.\//, "")) ?? "")].some((text) => text.includes("FIRSTFAIL_TEST_FILE"));
}
// src/hunt/select/select-tests.ts
const MAX_FOLLOWED = 40;
const MAX_NAMED = 500;
const RUNS_FOR_RARE_BUG = 12;
const SECONDS_FOR_RARE_BUG = 15;
const MAX_COMMITS_INSIDE = 8;
async function selectByOwnWays(context, plan, lean) {
	let best = lean;
	for (const probers of lean.listing.untried) {
		if (hasFixedTest(best)) break;
		const own = await selectTests(context, await listTests(context, plan, [probers]));
		if (hasFixedTest(own) || scoreOf(own.listing) > scoreOf(best.listing)) best = own;
	}
	return best;
}
function hasFixedTest({ tests }) {
	return tests.some(({ fix }) => fix);
}
function stillFailingNote(tests) {
	return `Still failing at the fix, and not followed: ${listSome(tests.map(({ name }) => name))}.`;
}
async function selectTests(context, listing, seeksRareBug = true) {
	const { change, requests, project } = context;
	const notes = [];
	const isOfChange = (file) => requests.length === 0 || project.changed.includes(file) || requests.some((request) => request.file !== file && project.changed.includes(request.file));
	const passing = touchedWith(listing, "passed");
	const failing = touchedWith(listing, "failed");
	const candidates = listing.eligible.filter((target) => resultIn(listing.run, target).status === "passed");
	const needsBase = candidates.length > 0 && change.base !== change.fix;
	const narrowed = needsBase && listing.isNarrowed && passing.length <= MAX_NAMED ? await runNamed(listing, change.base, passing) : void 0;
	if (listing.isGuessed && !narrowed) return {
		listing,
		tests: [],
		findings: [],
		notes,
		baseRuns: [],
		ranWhole: false
	};
	const runs = seeksRareBug ? RUNS_FOR_RARE_BUG : 1;
	const baseRuns = narrowed ?? (needsBase ? await runWholeFiles(listing, change.base, passing, runs) : []);
	const regressions = candidates.filter((target) => baseRuns.some((run) => showsBug(run, target, passing.includes(target))));
	const huntsUnfixed = regressions.length === 0 || requests.some(({ name }) => name);
	if (!huntsUnfixed && failing.length > 0) notes.push(stillFailingNote(failing));
	const broken = failing.filter(({ file }) => context.mustPassAtFix && isOfChange(file));
	const unfixed = huntsUnfixed ? failing.filter((target) => !broken.includes(target)) : [];
	const tests = [...regressions.map((target) => ({
		...target,
		start: change.base,
		fix: change.fix
	})), ...unfixed.map((target) => ({
		...target,
		start: context.badCommit,
		fix: void 0
	}))];
	if (tests.length > MAX_FOLLOWED) notes.push(`${tests.length} tests show a bug; only the first ${MAX_FOLLOWED} were followed.`);
	const unloaded = listing.probers.suite.files.filter((file) => !listing.eligible.some((target) => target.file === file)).map((file) => ({
		file,
		name: ""
	}));
	const isStuck = tests.length === 0 && passing.length === 0;
	const notPassing = isStuck ? listing.touched : huntsUnfixed ? broken : [];
	const findings = [...unloaded, ...notPassing.slice(0, MAX_FOLLOWED)].map((test) => cannotRunAtFix(context, listing, test));
	if (tests.length === 0 && !isStuck) findings.push(await notReproduced(context, listing, passing, baseRuns[0] ?? listing.run));
	return {
		listing,
		tests: tests.slice(0, MAX_FOLLOWED),
		findings,
		notes,
		baseRuns,
		ranWhole: !narrowed
	};
}
async function runAsAtFix({ probers, settings }, request) {
	return (await probers.proberWith(settings)({
		...request,
		purpose: "control",
		variant: settings.variant
	})).runs;
}
async function runNamed(listing, commit, targets) {
	const runs = await runAsAtFix(listing, {
		commit,
		targets
	});
	return runs.some((run) => targets.some((target) => showsBug(run, target, true))) ? runs : void 0;
}
function runWholeFiles(listing, commit, passing, most) {
	const until = (runs) => {
		const last = runs.at(-1);
		return runs.reduce((sum, run) => sum + (run.stages.at(-1)?.seconds ?? 0), 0) > SECONDS_FOR_RARE_BUG || !passing.some((target) => resultIn(last, target).status === "passed") || listing.eligible.some((target) => showsBug(last, target, passing.includes(target)));
	};
	return runAsAtFix(listing, {
		commit,
		targets: passing,
		filtered: false,
		runs: most,
		until
	});
}
function showsBug(run, target, isTouched) {
	const result = resultIn(run, target);
	const signature = signatureIn(result);
	return signature !== void 0 && signature.kind !== "missing-api" && (isTouched || result.status === "failed");
}
async function notReproduced(context, listing, tests, atBase) {
	const finding = (reason) => ({
		...emptyFinding("not-reproduced", tests.slice(0, MAX_FOLLOWED), reason),
		fixVerified: true,
		exitCodeOnly: listing.probers.harness.exitCodeOnly
	});
	const late = outOfTime(atBase, tests.slice(0, MAX_FOLLOWED), "base");
	if (late) return late;
	const results = tests.map((test) => resultIn(atBase, test));
	const missing = results.map(signatureIn).find((signature) => signature?.kind === "missing-api");
	if (missing) return finding(`At the base they need something that this change adds: ${firstLine(missing.message)}`);
	const notRun = results.find((result) => result.status === "not-run");
	if (notRun) return finding(`At the base they stop at the ${notRun.stage} stage: ${notRun.cause}`);
	const inside = context.project.script ? void 0 : await failureInsideChange(context, listing, tests);
	const cure = withheldCure(context, listing.probers.suite);
	const passes = context.project.script ? "It exits with 0 there." : "They pass at the base as well as at the fix.";
	if (!inside) return {
		...finding(passes),
		...cure ? { cure } : {}
	};
	return finding(`They pass at the base but fail at ${shortId(inside)}: the bug was made and fixed inside this change.`);
}
async function failureInsideChange({ change, history }, listing, targets) {
	const outside = [change.base, ...history.get(change.base)?.parents ?? []];
	let commit = history.get(change.fix)?.parents[0];
	for (let step = 0; commit !== void 0 && !outside.includes(commit) && step < MAX_COMMITS_INSIDE; step++) {
		if ((await runAsAtFix(listing, {
			commit,
			targets
		})).some((run) => targets.some((target) => showsBug(run, target, false)))) return commit;
		commit = history.get(commit)?.parents[0];
	}
}
// src/probe/purposes.ts
const ALONE = {
	cache: "yes",
	recipes: "all",
	snapshot: "shared",
	overlap: "none",
	isOwnResult: true
};
const EXPERIMENT = {
	...ALONE,
	isOwnResult: false
};
const PURPOSES = {
	control: {
		...ALONE,
		overlap: "all"
	},
	search: {
		...ALONE,
		overlap: "all",
		recipes: "useful"
	},
	repeat: {
		...ALONE,
		cache: "no"
	},
	confirm: {
		...ALONE,
		cache: "same-answer",
		recipes: "last-first",
		snapshot: "fresh",
		overlap: "all-but-last"
	},
	replay: ALONE,
	patch: {
		...EXPERIMENT,
		recipes: "last-only",
		overlap: "passes"
	},
	trace: {
		...EXPERIMENT,
		recipes: "last-only",
		overlap: "passes"
	},
	drift: EXPERIMENT,
	branch: EXPERIMENT,
	mutant: {
		...EXPERIMENT,
		cache: "no",
		recipes: "last-only"
	}
};
// src/probe/cache/conditions.ts
const ASK_LIMIT_MS = 2e4;
const ownBuild = once(() => digestOf$1([version, readFileSync(new URL(import.meta.url), "utf8")]));
async function conditionsOf(context, suite) {
	const { store, change, config, fixup, project, workspace, machine } = context;
	const ask = async ([program = "", ...args]) => {
		const { signal } = new AbortController();
		const { env } = workspace;
		return (await runProcess({
			program,
			args,
			cwd: tmpdir(),
			env,
			signal,
			timeLimitMs: ASK_LIMIT_MS
		})).stdout;
	};
	const [filesAtFix, filesAtBase, versions] = await Promise.all([
		listTree(store, change.fix),
		listTree(store, change.base),
		Promise.all((suite.versionCommands ?? []).map(ask))
	]);
	const isUnread = unreadProse(context, suite.files);
	const relevant = [...filesAtFix].filter(([path]) => !isUnread(path));
	const commands = [
		config.install,
		config.build,
		config["test-build"],
		config.test
	];
	const steering = [
		config.runner,
		config["runner-args"],
		config["working-directory"],
		config["production-files"]
	];
	const used = new Set([
		...suite.files,
		...suite.carried,
		...suite.imported
	]);
	const isOtherTest = (path) => !used.has(path) && project.hasTestName(path) && context.ecosystem.isTestFile(path, project);
	return {
		digest: digestOf$1([
			ownBuild(),
			machine,
			versions,
			context.shard,
			suite.conditions,
			[
				commands,
				config.report,
				config["report-path"],
				config["test-files"],
				workspace.stageLimitMs
			],
			fixup && [fixup, fixup.text.includes("FIRSTFAIL_FIX") && change.fix],
			suite.files,
			suite.harnesses.filter(({ ownWay }) => !ownWay).map(({ toolbox }) => toolbox?.key),
			project.toolsDate,
			relevant.filter(([path]) => !project.isProductCode(path) && !isOtherTest(path)),
			project.changed.filter(project.isTestSide).map((path) => filesAtBase.get(path)),
			steering
		]),
		fix: change.fix,
		base: change.base,
		fixContent: digestOf$1(relevant),
		filesAtFix
	};
}
// src/probe/failure-stage.ts
const IN_ORDER = [...stageSchema.options, "fail-differently"];
function failureStageOf(run, targets) {
	if (run.stop) return run.stop.stage;
	const watched = targets.length > 0 ? targets : reportedTests(run);
	const judgements = watched.map((target) => judgeIn(run, target));
	if (timedOut(run, watched) || judgements.some(isClear)) return void 0;
	if (judgements.some(({ outcome }) => outcome === "fail-differently")) return "fail-differently";
	return judgements[0]?.stage ?? "test-build";
}
function hasRun(failedAt) {
	return failedAt === void 0 || failedAt === "fail-differently";
}
function progressOf(failedAt) {
	return failedAt ? IN_ORDER.indexOf(failedAt) : IN_ORDER.length;
}
// src/probe/cache/stored-result.ts
const signatureSchema = object({
	kind: _enum(FAILURE_KINDS),
	message: string(),
	text: string(),
	testLine: number().optional(),
	origin: string().optional(),
	values: string().optional()
});
const stopSchema = object({
	stage: stageSchema,
	cause: string()
});
const resultSchema = discriminatedUnion("status", [
	object({ status: literal("passed") }),
	object({
		status: literal("failed"),
		signatures: array(signatureSchema).min(1)
	}),
	object({
		status: literal("aborted"),
		stage: stageSchema,
		signature: signatureSchema
	}),
	stopSchema.extend({ status: literal("not-run") })
]);
const runSchema = object({
	files: array(object({
		file: string(),
		tests: array(object({
			name: string(),
			selector: array(string()),
			sighting: resultSchema
		})),
		unreported: resultSchema
	})),
	stop: stopSchema.optional(),
	stages: array(stageRecordSchema),
	hadCompany: boolean().optional(),
	trace: array(string()).readonly().optional()
});
const storedResultSchema = object({
	rounds: array(runSchema).min(1),
	treatment: object({
		form: string(),
		alterations: array(string()),
		advice: string().optional(),
		carry: array(string()),
		edits: record(string(), string().nullable()),
		provesOnlyPass: boolean().optional(),
		resolvedAsOf: string().optional()
	}).optional(),
	rung: int(),
	hasLastResort: boolean()
});
function toStored({ runs, recipe, recipeIndex: rung, hasLastResort }) {
	return {
		rounds: runs.map(({ files, stop, stages, tookShortcut, trace }) => ({
			files: [...files].map(([file, { tests, unreported }]) => ({
				file,
				tests: [...tests].map(([name, { selector, result }]) => ({
					name,
					selector,
					sighting: result
				})),
				unreported
			})),
			stop,
			stages,
			hadCompany: tookShortcut,
			trace
		})),
		treatment: recipe && {
			...recipe,
			form: recipe.variant
		},
		rung,
		hasLastResort
	};
}
function fromStored({ rounds, treatment, rung, hasLastResort }, targets, isOutdated) {
	const runs = rounds.map(({ files, stop, stages, hadCompany, trace }) => ({
		files: new Map(files.map(({ file, tests, unreported }) => {
			const results = tests.map(({ name, selector, sighting }) => [name, {
				selector,
				result: sighting
			}]);
			return [file, {
				tests: new Map(results),
				unreported
			}];
		})),
		stop,
		stages,
		tookShortcut: hadCompany,
		trace,
		isCached: true,
		isOutdated
	}));
	const recipe = treatment && {
		...treatment,
		variant: treatment.form
	};
	return {
		runs,
		failedAt: failureStageOf(runs[0], targets),
		recipe,
		recipeIndex: rung,
		hasLastResort,
		offered: [],
		discarded: []
	};
}
// src/probe/cache/result-cache.ts
const entrySchema = object({
	answer: storedResultSchema,
	carried: string(),
	fixContent: string()
});
const INFRA_ERROR = /download|network|\bhttps?:|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|ECONN|EADDRINUSE|in use|resolve dep|stopped after|killed|memory|exit code none/i;
async function openResultCache(context, suite) {
	return new ResultCache(context.config.cache === false ? void 0 : await conditionsOf(context, suite));
}
var ResultCache = class {
	conditions;
	disk = resultsOnDisk();
	used = new Set();
	allowsOutdatedListing = true;
	generation;
	searched;
	constructor(conditions) {
		this.conditions = conditions;
	}
	async read(request, setupKey) {
		const key = await this.keyOf(request, setupKey);
		const entry = await this.entryAt(key);
		if (!key || !entry) return void 0;
		const isOutdated = isListing(request) && entry.fixContent !== this.conditions?.fixContent;
		if (isOutdated && !this.allowsOutdatedListing) return void 0;
		await request.speculation?.isWanted;
		this.used.add(key);
		return fromStored(entry.answer, request.targets, isOutdated);
	}
	async has(request, setupKey) {
		return await this.entryAt(await this.keyOf(request, setupKey)) !== void 0;
	}
	async write(request, setupKey, result) {
		const key = await this.keyOf(request, setupKey);
		const allRuns = [...result.discarded, ...result.runs];
		if (!key || this.used.has(key) || allRuns.some((run) => mayBeInfraError(run, request))) return;
		if (request.commit === this.conditions?.fix && !result.runs.every(passes)) return;
		await request.speculation?.isWanted;
		this.used.add(key);
		await this.disk.write(key, {
			answer: toStored(result),
			carried: this.digestOfCarried(result.recipe?.carry),
			fixContent: this.conditions?.fixContent
		});
		if (request.purpose !== "search") return;
		const searched = (await this.searchedCommits()).add(request.commit);
		if (this.conditions) await this.disk.write(this.keyOfSearched(), [...searched]);
	}
	async searchedCommits() {
		if (!this.conditions) return new Set();
		this.searched ??= this.disk.read(this.keyOfSearched(), array(string())).then((ids) => new Set(ids));
		return this.searched;
	}
	startOver() {
		this.allowsOutdatedListing = false;
		this.used.clear();
	}
	async discard() {
		const { conditions } = this;
		this.conditions = void 0;
		if (conditions) await this.disk.write(["generation", conditions.digest], randomUUID());
	}
	async entryAt(key) {
		const entry = key && !this.used.has(key) ? await this.disk.read(key, entrySchema) : void 0;
		return entry?.carried === this.digestOfCarried(entry?.answer.treatment?.carry) ? entry : void 0;
	}
	keyOfSearched() {
		return ["searched", this.conditions?.digest];
	}
	async keyOf(request, setupKey) {
		const { conditions } = this;
		const { commit, purpose, targets, confirms } = request;
		const { cache } = PURPOSES[purpose];
		if (!conditions || cache === "no" || cache === "same-answer" && !confirms) return void 0;
		this.generation ??= this.disk.read(["generation", conditions.digest], string());
		return digestOf$1([
			conditions.digest,
			await this.generation,
			setupKey,
			isListing(request) ? "any push" : commit === conditions.fix ? conditions.fixContent : commit,
			purpose === "confirm" ? void 0 : request.recipeIndex,
			targets.map(({ file, name, selector }) => [
				file,
				name,
				selector
			]),
			[
				purpose,
				confirms,
				request.titles,
				request.filtered,
				request.runs ?? 1,
				request.variant
			],
			[request.lastResorts, request.asOf]
		]);
	}
	digestOfCarried(paths = []) {
		return digestOf$1(paths.map((path) => this.conditions?.filesAtFix.get(path)));
	}
};
function isListing({ targets, purpose }) {
	return targets.length === 0 && purpose === "control";
}
function passes(run) {
	const statuses = reportedTests(run).map((test) => resultIn(run, test).status);
	return statuses.includes("passed") && statuses.every((status) => status === "passed" || status === "not-run");
}
function mayBeInfraError(run, { targets }) {
	if (run.stop) return !run.stop.stage.endsWith("-build") || INFRA_ERROR.test(run.stages.at(-1)?.log ?? "");
	const judgements = targets.map((target) => judgeIn(run, target));
	if (targets.length > 0 && targets.every(({ bug }) => bug) && judgements.every(isClear)) return false;
	return timedOut(run, targets) || judgements.some(({ message = "" }) => INFRA_ERROR.test(message));
}
// src/probe/log.ts
var ProbeLog = class {
	entries = [];
	reserve() {
		const runs = [];
		this.entries.push(runs);
		return runs;
	}
	dropCachedRuns() {
		this.entries = this.entries.map((runs) => runs.filter(({ run }) => !run.isCached));
	}
	probes(change, followed) {
		return this.entries.flat().map((logged) => probeOf(logged, change, followed));
	}
};
function withLog(next, log, context) {
	const { emit, change, history, workspace } = context;
	return async (request) => {
		const { commit, purpose, targets, speculation } = request;
		workspace.signal.throwIfAborted();
		const subject = (history.get(commit) ?? request.info)?.subject ?? "";
		const started = Promise.resolve(speculation?.isWanted).then(() => {
			emit({
				type: "probe-started",
				commit: commit === change.fix ? change.head : commit,
				subject,
				purpose
			});
			return log.reserve();
		});
		const probing = next(request);
		await Promise.allSettled([started, probing]);
		const [entries, result] = [await started, await probing];
		for (const [index, run] of result.runs.filter(({ isOutdated }) => !isOutdated).entries()) {
			const logged = {
				commit,
				purpose,
				targets,
				run,
				discarded: index === 0 ? result.discarded : []
			};
			entries.push(logged);
			emit({
				type: "probe-finished",
				probe: probeOf(logged, change, []),
				subject
			});
		}
		return result;
	};
}
function probeOf(logged, change, followed) {
	const { commit, purpose, run, discarded } = logged;
	const withBug = (target) => followed.find((test) => isSameTest(test, target)) ?? target;
	const tests = (logged.targets.length > 0 ? logged.targets.map(withBug) : followed).map((target) => outcomeOf(run, target));
	const judged = tests.length > 0 ? tests : wholeFileOutcomes(run);
	const outcome = worstOutcome(judged.map((test) => test.outcome));
	const stopped = judged.find((test) => test.outcome === "untestable");
	const stop = outcome === "untestable" ? run.stop ?? {
		stage: stopped?.stage,
		cause: stopped?.message
	} : {};
	const isWorkingTree = commit === change.fix && commit !== change.head;
	const seconds = [...discarded, run].flatMap(({ stages }) => stages).reduce((sum, stage) => sum + stage.seconds, 0);
	return {
		commit: isWorkingTree ? change.head : commit,
		outcome,
		purpose,
		...isWorkingTree && !change.script ? { workingTree: true } : {},
		...run.isCached ? { cached: true } : {},
		...stop,
		tests,
		stages: run.stages,
		seconds: Math.round(seconds * 1e3) / 1e3
	};
}
function outcomeOf(run, target) {
	const { symptom: _symptom, isOverruled: _never, ...judgement } = judgeIn(run, target);
	return {
		file: target.file,
		name: target.name,
		...judgement
	};
}
function wholeFileOutcomes(run) {
	const ran = reportedTests(run).map((target) => outcomeOf(run, target)).filter(({ outcome }) => outcome !== "untestable");
	return ran.length > 0 ? ran : [...run.files.keys()].map((file) => outcomeOf(run, {
		file,
		name: ""
	}));
}
// src/probe/fallbacks.ts
const MAX_USELESS_TRIES = 2;
function withFallbacks(next, settings, memory) {
	return async (request) => {
		const tries = new Map();
		const tryRecipe = async (recipeIndex) => {
			const result = tries.get(recipeIndex) ?? await next({
				...request,
				recipeIndex
			});
			tries.set(recipeIndex, result);
			return result;
		};
		const best = await byLastChoice(request, tryRecipe, memory.lastChoices.get(request.commit)) ?? await byLikelyChoice(request, tryRecipe, settings) ?? await byEachRecipe(request, tryRecipe, settings, memory);
		return {
			...best,
			discarded: [...tries.values()].flatMap(({ runs }) => runs === best.runs ? [] : runs)
		};
	};
}
async function mayReport({ recipe, failedAt }, request, settings) {
	if (!recipe || !hasRun(failedAt) || recipe.variant === (request.variant ?? settings.variant)) return true;
	return settings.accepts(recipe.variant);
}
async function byLastChoice({ purpose, recipeIndex }, tryRecipe, last) {
	const { recipes } = PURPOSES[purpose];
	const known = recipeIndex ?? last?.recipeIndex;
	if (recipes === "last-only" && known !== void 0) return tryRecipe(known);
	if (recipes !== "last-first" || !last?.recipeIndex) return void 0;
	const result = await tryRecipe(last.recipeIndex);
	return result.failedAt === void 0 && result.recipe?.variant === last.recipe?.variant ? {
		...result,
		hasLastResort: last.hasLastResort
	} : void 0;
}
async function byLikelyChoice(request, tryRecipe, settings) {
	const { likely, variant, lastResorts } = request;
	if (!likely?.recipeIndex || variant !== void 0 || lastResorts) return void 0;
	const result = await tryRecipe(likely.recipeIndex);
	const { recipe, failedAt, runs } = result;
	const isSameWay = recipe?.variant === likely.recipe?.variant && !recipe?.provesOnlyPass;
	const showsBug = request.targets.every((target) => judgeIn(runs[0], target).outcome === "fail");
	return isSameWay && failedAt === void 0 && showsBug && await mayReport(result, request, settings) ? {
		...result,
		hasLastResort: likely.hasLastResort
	} : void 0;
}
async function byEachRecipe(request, tryRecipe, settings, { uselessTries }) {
	const { targets, purpose, lastResorts } = request;
	const maySkip = PURPOSES[purpose].recipes === "useful" && !lastResorts;
	let best = await tryRecipe(0);
	let hasSkipped = false;
	const tried = new Set([best.offered[0]?.identity]);
	for (const [index, recipe] of best.offered.entries()) {
		if (best.failedAt === void 0) break;
		if (!(!tried.has(recipe.identity) && recipe.helpsWith.includes(best.failedAt)) || !isAllowed(recipe, request)) continue;
		await request.speculation?.isWanted;
		tried.add(recipe.identity);
		const symptoms = symptomsIn(best.runs[0], targets);
		const remedy = `${recipe.variant} ${symptoms}`;
		const useless = uselessTries.get(remedy) ?? 0;
		if (maySkip && useless >= MAX_USELESS_TRIES) {
			hasSkipped = true;
			continue;
		}
		const result = await tryRecipe(index);
		const isUseless = symptomsIn(result.runs[0], targets) === symptoms;
		uselessTries.set(remedy, isUseless ? useless + 1 : Number.NEGATIVE_INFINITY);
		if (improvesOn(best, result, request) && await mayReport(result, request, settings)) best = result;
	}
	return {
		...best,
		hasLastResort: hasSkipped || best.offered.some(({ provesOnlyPass }) => provesOnlyPass)
	};
}
function isAllowed({ variant, provesOnlyPass }, request) {
	if (request.variant !== void 0) return variant === request.variant;
	return !provesOnlyPass || request.lastResorts === true;
}
function improvesOn(best, next, { targets }) {
	if (next.recipe?.provesOnlyPass) return next.runs.some((run) => targets.some((target) => resultIn(run, target).status === "passed"));
	const stopsInTest = ({ runs: [run] }) => targets.some((target) => signatureIn(resultIn(run, target))?.testLine);
	if (next.failedAt === "test-build" && best.failedAt === "test-build") return stopsInTest(next) && !stopsInTest(best);
	return progressOf(next.failedAt) > progressOf(best.failedAt);
}
// src/probe/cache/with-cache.ts
function withCache(next, settings, cache, setupKeyOf) {
	return async (request) => {
		const setupKey = setupKeyOf(request);
		const cached = await cache.read(request, setupKey);
		if (cached && await mayReport(cached, request, settings)) return cached;
		const result = await next(request);
		await cache.write(request, setupKey, result);
		return result;
	};
}
// src/snapshots/private-home.ts
const SHARED_PARENTS = [
	".cache",
	".config",
	".local",
	".local/share",
	".local/state"
];
const XDG_VARIABLES = [
	"XDG_CACHE_HOME",
	"XDG_CONFIG_HOME",
	"XDG_DATA_HOME"
];
function privateHome(env, folder) {
	const names = ["HOME", ...XDG_VARIABLES].filter((name) => env[name]);
	for (const name of names) mirror(env[name], join(folder, name), name === "HOME" ? SHARED_PARENTS : []);
	return Object.fromEntries(names.map((name) => [name, join(folder, name)]));
}
function mirror(real, copy, parents) {
	for (const folder of [".", ...parents]) {
		const entries = orUndefined(() => readdirSync(join(real, folder)));
		if (entries || folder === ".") mkdirSync(join(copy, folder), { recursive: true });
		for (const path of (entries ?? []).map((entry) => join(folder, entry))) if (!parents.includes(path)) symlinkSync(join(real, path), join(copy, path));
	}
}
// src/snapshots/snapshot.ts
const LOG_OF_SUCCESS = 400;
const LOG_OF_FAILURE = 4e3;
const ECHOED_OPTIONS = /^(?:NOTE: )?Picked up \w+_OPTIONS: .*\n?/gm;
var SnapshotFolder = class {
	workspace;
	sharing;
	root;
	stages = [];
	stop;
	shell;
	traceFolder;
	testHome = once(() => privateHome(this.shell.env, this.scratch()));
	kept;
	toolbox;
	slot;
	home;
	carried = new Set();
	temporary = shortTemporaryFolder();
	constructor(workspace, { toolbox, warmCaches }, sharing, cancellation) {
		this.workspace = workspace;
		this.sharing = sharing;
		const parent = toolbox ? workspace.installer.folderOf(toolbox) : workspace.folder;
		mkdirSync(parent, { recursive: true });
		this.toolbox = toolbox;
		this.slot = warmCaches && workspace.slots.take(parent, warmCaches);
		this.home = this.slot?.home ?? mkdtempSync(join(parent, "s"));
		this.root = join(this.home, "in", "repo");
		mkdirSync(this.root, { recursive: true });
		this.traceFolder = this.scratch();
		this.kept = this.slot?.kept ?? this.home;
		const env = {
			...workspace.env,
			TMPDIR: this.temporary.path
		};
		const { workers, stageLimitMs } = workspace;
		const signal = cancellation ? AbortSignal.any([workspace.signal, cancellation]) : workspace.signal;
		this.shell = {
			root: this.root,
			env,
			toolPath: [],
			workers,
			timeLimitMs: stageLimitMs,
			signal
		};
	}
	checkOut(commit) {
		return this.workspace.checkouts.fill(this.root, commit, this.sharing, this.stageLimit());
	}
	carry(paths) {
		copyFiles(this.workspace.fixFolder, this.root, paths);
		for (const path of paths) this.carried.add(path);
	}
	scratch() {
		return mkdtempSync(join(this.home, "t"));
	}
	async stage(stage, work) {
		if (this.stop) return;
		this.shell.signal.throwIfAborted();
		const started = performance.now();
		const result = await work().catch((error) => {
			this.workspace.signal.throwIfAborted();
			if (error instanceof GitError) return {
				ok: false,
				log: error.message
			};
			throw error;
		});
		this.stages.push(this.recordOf(stage, result, started));
		if (result.ok) return;
		throwIfDiskIsFull(this.home, result.log);
		this.stop = {
			stage,
			cause: shorten(readable(errorIn(result.log.replace(ECHOED_OPTIONS, "")), this.root), 600)
		};
	}
	recordOf(stage, { ok, log, forgiven }, started) {
		const text = withoutColour(log).replace(ECHOED_OPTIONS, "").replaceAll(this.root, ".");
		return {
			stage,
			ok,
			...forgiven ? { forgiven } : {},
			seconds: Math.round(performance.now() - started) / 1e3,
			log: boundLog(text, ok && !forgiven ? LOG_OF_SUCCESS : LOG_OF_FAILURE)
		};
	}
	async prepare(recipe, fix, testFile) {
		await this.stage("install", async () => {
			this.carry(recipe.carry);
			const large = await this.workspace.checkouts.largeFiles.fill(this.root, fix, this.carried, this.stageLimit());
			if (!large.ok) return large;
			writeFiles(this.root, recipe.edits);
			const { ok, log } = await this.install(recipe);
			if (ok) this.slot?.warmUp(this.root, this.sharing === "fresh");
			return {
				ok,
				log: large.log + log
			};
		});
		await this.stage("source-build", () => this.build(recipe));
		const env = {
			...this.shell.env,
			FIRSTFAIL_TEST_FILE: testFile
		};
		await this.stage("test-build", () => runSteps({
			...this.shell,
			env
		}, recipe.testBuild, "all"));
	}
	async checkSource({ sourceCheck }) {
		if (!sourceCheck) return;
		const result = await runSteps(this.shell, [sourceCheck], "all");
		if (result.ok) return;
		this.stages.splice(this.stages.findIndex(({ stage }) => stage === "source-build"));
		await this.stage("source-build", async () => result);
	}
	async remove() {
		this.slot?.keepFrom(this.root);
		this.workspace.checkouts.release(this.root);
		await Promise.all([removeFolder(this.home), this.temporary.remove()]);
		this.slot?.free();
	}
	stageLimit() {
		return AbortSignal.any([this.workspace.signal, AbortSignal.timeout(this.workspace.stageLimitMs)]);
	}
	async install(recipe) {
		const { installer } = this.workspace;
		const allTools = [...recipe.tools, ...this.toolbox ? [this.toolbox] : []];
		const failed = (await allDone(allTools, this.workspace.jobs, (tools) => installer.installTools(tools, this.shell))).find(({ ok }) => !ok);
		if (failed) return failed;
		this.shell = {
			...this.shell,
			toolPath: allTools.map((tools) => join(installer.folderOf(tools), tools.bin))
		};
		const result = recipe.install ? await installer.install(recipe.install, this.shell, this.sharing) : {
			ok: true,
			log: ""
		};
		writeFiles(this.root, recipe.outerFiles);
		for (const { path, target } of recipe.links) link(join(this.root, path), join(this.root, target));
		return result;
	}
	async build({ build, buildOutputs }) {
		writeFiles(this.root, Object.fromEntries(buildOutputs.map((path) => [path, null])));
		const { ok, log } = await runSteps(this.shell, build, "all");
		const isBuilt = buildOutputs.length > 0 && buildOutputs.every((path) => existsSync(join(this.root, path)));
		return {
			ok: ok || isBuilt,
			log,
			forgiven: !ok && isBuilt
		};
	}
};
// src/snapshots/fixup.ts
const INTERPRETERS = Object.assign({}, ...LANGUAGES.map((one) => one.interpreters));
function placeFixup({ path, text }, root, env) {
	writeFiles(root, { [path]: text.replace(/\r\n/g, "\n") });
	const script = join(root, path);
	chmodSync(script, 493);
	const [program, ...args] = text.startsWith("#!") ? [script] : [INTERPRETERS[extname(path)] ?? "sh", script];
	return {
		program,
		args,
		cwd: ".",
		env
	};
}
// src/probe/transplant.ts
async function transplantInto(snapshot, { context, suite, harness, settings }, request) {
	const { store, change, history, fixup, workspace } = context;
	const { commit, asOf } = request;
	const date = (history.get(commit) ?? request.info)?.date ?? "";
	const moves = once(() => movesBetween(store, change.fix, commit));
	const { tests, sources } = withTraceFolder(request.overlay ?? NO_OVERLAY, snapshot.traceFolder);
	const carriedTests = Object.fromEntries(Object.entries(tests).filter(([path]) => suite.carried.includes(path)));
	await snapshot.stage("checkout", async () => {
		const missing = await snapshot.checkOut(commit);
		snapshot.carry([...suite.carried, ...casesOfTests(suite.cases, request.targets.map(({ name }) => name))]);
		for (const [path, text] of Object.entries({
			...carriedTests,
			...sources
		})) if (existsSync(join(snapshot.root, path))) writeChangedLines(snapshot.root, path, text);
		else writeFiles(snapshot.root, { [path]: text });
		return {
			ok: true,
			log: missing.join("\n")
		};
	});
	if (fixup) {
		const env = {
			FIRSTFAIL_COMMIT: commit,
			FIRSTFAIL_COMMIT_DATE: date,
			FIRSTFAIL_FIX: change.fix
		};
		await snapshot.stage("fixup", () => runSteps(snapshot.shell, [placeFixup(fixup, snapshot.root, env)], "all"));
	}
	if (snapshot.stop) return [];
	const here = {
		date,
		tree: treeAt(snapshot.root),
		root: snapshot.root,
		shared: workspace.installer.folderOf({ key: "shared" }),
		kept: snapshot.kept,
		tests: request.targets,
		needsNeighbours: !settings.filtered,
		runsWholeFiles: !(request.filtered ?? settings.filtered),
		isFresh: snapshot.sharing === "fresh",
		rewrittenTests: tests,
		folderOf: (tools) => workspace.installer.folderOf(tools),
		original: (path) => readFileAt(store, commit, path),
		moves,
		dateOf: once(async (paths) => asOf || await lastChangeDate(store, commit, paths) || date)
	};
	const first = request.variant ?? settings.variant;
	return withAddedData(suite.addedData, first, (variant) => harness.recipes(here, variant));
}
function withTraceFolder({ tests, sources }, folder) {
	const filled = (texts) => Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, text.replaceAll(TRACE_FOLDER, () => folder)]));
	return {
		tests: filled(tests),
		sources: filled(sources)
	};
}
// src/probe/execute.ts
function inSnapshot(setup) {
	const { context, harness } = setup;
	return async (request) => {
		const { recipeIndex = 0, purpose, speculation } = request;
		const sharing = setup.isolation.snapshotFor(purpose);
		const snapshot = new SnapshotFolder(context.workspace, harness, sharing, speculation?.signal);
		try {
			const offered = await transplantInto(snapshot, setup, request);
			const recipe = offered[recipeIndex];
			if (recipe) await snapshot.prepare(recipe, context.change.fix, setup.suite.files[0] ?? "");
			const outcome = snapshot.stop || !recipe ? stopped(snapshot) : await runRepeatedly(snapshot, recipe, setup, request);
			const choice = {
				recipe: recipe && applied(recipe),
				recipeIndex,
				hasLastResort: false
			};
			return {
				...outcome,
				...choice,
				offered,
				discarded: []
			};
		} finally {
			await snapshot.remove();
		}
	};
}
function stopped({ stop, stages }) {
	return {
		runs: [{
			files: new Map(),
			stop,
			stages
		}],
		failedAt: stop?.stage
	};
}
async function runRepeatedly(snapshot, recipe, { context, suite, settings, isolation }, request) {
	const { targets, titles, filtered = settings.filtered, runs: wanted = 1 } = request;
	const files = suite.files.filter((file) => !filtered || targets.some((target) => target.file === file));
	const isBrief = filtered && isolation.mayCutHangShort(request);
	const timeLimitMs = settings.hangLimitsMs[isBrief ? "brief" : filtered ? "filtered" : "whole"];
	const { isTestSide } = context.project;
	const runOnce = (index) => isolation.run(request, index, async () => ({
		...await runTests(snapshot, recipe, {
			files,
			targets,
			titles,
			filtered,
			timeLimitMs,
			isTestSide
		}),
		tookShortcut: isBrief || void 0
	}));
	await request.speculation?.isWanted;
	const first = await runOnce(0);
	if ([...first.files.values()].some(({ tests }) => tests.size === 0)) await snapshot.checkSource(recipe);
	if (snapshot.stop) return stopped(snapshot);
	const trace = request.purpose === "trace" ? readdirSync(snapshot.traceFolder) : void 0;
	const runs = [{
		...first,
		trace,
		stages: [...snapshot.stages, ...first.stages]
	}];
	const failedAt = failureStageOf(first, targets);
	while (hasRun(failedAt) && runs.length < wanted && !request.until?.(runs)) runs.push(await runOnce(runs.length));
	return {
		runs,
		failedAt
	};
}
function applied(recipe) {
	const { variant, alterations, advice, carry, edits, provesOnlyPass, install } = recipe;
	return {
		variant,
		alterations,
		advice,
		carry,
		edits,
		provesOnlyPass,
		resolvedAsOf: install?.resolvedAsOf
	};
}
// src/probe/read-write-lock.ts
var ReadWriteLock = class {
	lastExclusive = Promise.resolve();
	sharedSince = [];
	holders = new Set();
	exclusive(work) {
		const result = Promise.allSettled([this.lastExclusive, ...this.sharedSince]).then(work);
		this.lastExclusive = result;
		this.sharedSince = [];
		return result;
	}
	async shared(work) {
		const holder = { overlapped: false };
		const result = Promise.allSettled([this.lastExclusive]).then(() => {
			this.holders.add(holder);
			if (this.holders.size > 1) for (const other of this.holders) other.overlapped = true;
			return work().finally(() => this.holders.delete(holder));
		});
		this.sharedSince.push(result);
		return {
			result: await result,
			overlapped: holder.overlapped
		};
	}
};
// src/probe/isolation.ts
const DISTURBED = "A run gave another result alone than beside others, so the tests then ran one at a time.";
var IsolationPolicy = class {
	notes;
	buildsIncrementally;
	lock = new ReadWriteLock();
	symptomsSeenAlone = new Set();
	allowsOverlap = true;
	allowsSharing = true;
	constructor(notes, buildsIncrementally = false) {
		this.notes = notes;
		this.buildsIncrementally = buildsIncrementally;
	}
	snapshotFor(purpose) {
		return this.allowsSharing ? PURPOSES[purpose].snapshot : "fresh";
	}
	mayBeStale(purpose) {
		return this.buildsIncrementally && this.snapshotFor(purpose) === "shared";
	}
	mayCutHangShort({ purpose, targets }) {
		return targets.length > 0 && targets.every(({ bug }) => bug?.signature.text === "timeout") && this.allowsOverlap && PURPOSES[purpose].overlap === "all";
	}
	forbidIncrementalBuilds() {
		this.allowsSharing = !this.buildsIncrementally;
	}
	forbidOverlap() {
		this.allowsOverlap = false;
	}
	async run(request, index, run) {
		const { targets } = request;
		if (!this.allowsOverlap || !mayOverlap(request, index)) return this.remember(await this.lock.exclusive(run), targets);
		const { result, overlapped } = await this.lock.shared(run);
		if (!overlapped) return this.remember(result, targets);
		const isDoubted = (target) => PURPOSES[request.purpose].overlap === "passes" ? judgeIn(result, target).outcome !== "pass" : this.isNewFailure(result, target);
		if (!targets.some(isDoubted)) return {
			...result,
			tookShortcut: true
		};
		const alone = this.remember(await this.lock.exclusive(run), targets);
		if (symptomsIn(alone, targets) !== symptomsIn(result, targets)) {
			if (this.allowsOverlap && !this.notes.includes(DISTURBED)) this.notes.push(DISTURBED);
			this.forbidOverlap();
		}
		return {
			...alone,
			stages: [...result.stages, ...alone.stages]
		};
	}
	remember(run, targets) {
		for (const target of targets) this.symptomsSeenAlone.add(judgeIn(run, target).symptom);
		return run;
	}
	isNewFailure(run, target) {
		const judgement = judgeIn(run, target);
		return !isClear(judgement) && !judgement.lacksApi && !this.symptomsSeenAlone.has(judgement.symptom);
	}
};
function mayOverlap({ purpose, targets, runs = 1 }, index) {
	if (targets.length === 0 || targets.some(({ bug }) => !bug)) return false;
	const { overlap } = PURPOSES[purpose];
	return overlap === "all-but-last" ? index < runs - 1 : overlap !== "none";
}
// src/probe/prober.ts
function probersFor(context, suite, cache, log) {
	return suite.harnesses.map((harness) => new SuiteProbers(context, suite, harness, cache, log));
}
var SuiteProbers = class {
	context;
	suite;
	harness;
	cache;
	log;
	isolation;
	jobs;
	memory = {
		lastChoices: new Map(),
		uselessTries: new Map()
	};
	constructor(context, suite, harness, cache, log) {
		this.context = context;
		this.suite = suite;
		this.harness = harness;
		this.cache = cache;
		this.log = log;
		this.jobs = context.config.jobs ?? (harness.buildsIncrementally ? 1 : context.workspace.jobs);
		this.isolation = new IsolationPolicy(context.notes, harness.buildsIncrementally);
		if (harness.exitCodeOnly) this.isolation.forbidOverlap();
	}
	proberWith(settings) {
		const { context, suite, harness, isolation } = this;
		let prober = inSnapshot({
			context,
			suite,
			harness,
			settings,
			isolation
		});
		prober = withFallbacks(prober, settings, this.memory);
		prober = withCache(prober, settings, this.cache, (request) => this.setupKey(request, settings));
		prober = this.withChoicesKept(prober, settings);
		return withLog(prober, this.log, context);
	}
	lastChoiceAt(commit) {
		return this.memory.lastChoices.get(commit);
	}
	isCached(request, settings) {
		return this.cache.has(request, this.setupKey(request, settings));
	}
	setupKey({ overlay = NO_OVERLAY }, { variant, filtered }) {
		const { ownWay, toolbox } = this.harness;
		const own = ownWay ? [
			ownWay,
			toolbox?.key,
			this.context.project.ownCommands()
		] : [];
		return [
			this.suite.harnesses.indexOf(this.harness),
			variant,
			filtered,
			isEmpty(overlay) ? [] : overlay,
			...own
		];
	}
	withChoicesKept(next, settings) {
		return async (request) => {
			const result = await next(request);
			const { recipe, recipeIndex, hasLastResort } = result;
			const isUsualVariant = (request.variant ?? settings.variant) === settings.variant;
			await request.speculation?.isWanted;
			if (PURPOSES[request.purpose].isOwnResult && isUsualVariant) this.memory.lastChoices.set(request.commit, {
				recipe,
				recipeIndex,
				hasLastResort
			});
			return result;
		};
	}
};
// src/hunt/suite-progress.ts
const WHY_UNFINISHED = {
	search: "The search was stopped before it finished.",
	fixed: "The search was stopped before it finished.",
	replay: "The search was stopped before it finished.",
	sample: "Ancestors were sampled, not searched.",
	label: "Only the labelled commit and its parents were run."
};
var SuiteProgress = class {
	context;
	plan;
	mode;
	releases;
	selection;
	suite;
	sessions = [];
	answers = new Map();
	labelChecks = [];
	log = new ProbeLog();
	cache;
	belowBase;
	inBackground;
	constructor(context, plan, mode, releases) {
		this.context = context;
		this.plan = plan;
		this.mode = mode;
		this.releases = releases;
		const { base, fix } = context.change;
		this.cache = openResultCache(context, plan);
		this.belowBase = mode.kind === "fixed" ? spaceOfFix(context, plan, base, fix) : searchSpaceOf(context, plan, {
			start: base,
			fix
		});
		this.inBackground = [Promise.allSettled([this.belowBase])];
		context.emit({
			type: "phase",
			text: "Running the tests at the fix and the base"
		});
	}
	async untilStopped(stages) {
		try {
			await stages();
		} catch (error) {
			if (this.context.workspace.signal.aborted) return;
			await this.finish();
			throw error;
		}
	}
	async finish() {
		await Promise.all(this.inBackground);
	}
	async newProbers() {
		return probersFor(this.context, this.plan, await this.cache, this.log);
	}
	select(selection) {
		const { tests, listing } = selection;
		if (tests.length > 0 || !listing.run.isOutdated) this.selection = selection;
		if ((this.mode.kind === "search" || this.mode.kind === "replay") && tests.some(({ fix }) => fix)) this.inBackground.push(this.releases.readAhead());
	}
	async forgetCachedRuns() {
		(await this.cache).startOver();
		this.log.dropCachedRuns();
	}
	setAside() {
		if (!this.selection) return;
		this.context.notes.push(stillFailingNote(this.selection.tests));
		this.selection = {
			...this.selection,
			tests: []
		};
	}
	async openSessions() {
		const { suite } = this;
		if (!suite) return [];
		for (const tests of [suite.tests.filter(({ fix }) => fix), suite.tests.filter(({ fix }) => !fix)]) {
			const [first] = tests;
			if (!first) continue;
			const space = await (first.fix ? this.belowBase : searchSpaceOf(this.context, this.plan, first));
			this.sessions.push(new BisectSession(this.context, suite, space, tests));
		}
		return this.sessions;
	}
	findings() {
		const { context, selection, sessions } = this;
		if (!selection) return [stoppedEarly(this.plan.files.map((file) => ({
			file,
			name: ""
		})))];
		const searched = sessions.flatMap((session) => session.tests.map((test) => {
			const answer = this.answers.get(test);
			if (answer || test.outcomeAt(test.start) !== "fail") return answer ?? stoppedEarly([test]);
			return (this.mode.kind === "fixed" && test.fix ? fixSoFar : explainSoFar)({
				context,
				session,
				test
			}, WHY_UNFINISHED[this.mode.kind]);
		}));
		const unsearched = selection.tests.slice(searched.length).map((test) => stoppedEarly([test]));
		return [
			...searched,
			...unsearched,
			...selection.findings
		];
	}
	probes() {
		return this.log.probes(this.context.change, this.suite?.tests ?? this.selection?.tests ?? []);
	}
};
function stoppedEarly(tests) {
	return {
		...emptyFinding("unusable", tests, "The hunt was stopped before the runs at the fix and the base were done. Give it more time."),
		complete: false
	};
}
// src/strength/detector.ts
const NOT_CODE = "\n)]} this is not code (\n";
var Detector = class {
	fix;
	probe;
	runAtFix;
	tests;
	baselines = new Map();
	constructor(fix, probe, runAtFix, tests) {
		this.fix = fix;
		this.probe = probe;
		this.runAtFix = runAtFix;
		this.tests = tests;
	}
	async reaches({ path, text, file }) {
		const baseline = {
			isForgiven: this.runAtFix.stages.some(({ forgiven }) => forgiven),
			blursBuilds: false
		};
		const outcomes = await this.run(path, file ? text + NOT_CODE : NOT_CODE + text, baseline);
		const outcome = overallOutcome([...outcomes.values()]);
		if (outcome.status === "survived") return false;
		this.baselines.set(path, {
			...baseline,
			blursBuilds: isCaught(outcome)
		});
		return true;
	}
	async detect(path, text) {
		const baseline = this.baselines.get(path);
		return baseline ? this.run(path, text, baseline) : new Map();
	}
	async run(path, text, baseline) {
		const { tests } = this;
		const outcomeOf = (test, done) => overallOutcome(done.map((run) => outcomeIn({
			result: resultIn(run, test),
			stages: run.stages,
			bug: test.bug
		}, baseline)));
		const { runs } = await this.probe({
			commit: this.fix,
			purpose: "mutant",
			targets: tests,
			overlay: {
				tests: {},
				sources: { [path]: text }
			},
			runs: Math.max(...tests.map(({ passesNeeded = 1 }) => passesNeeded)),
			until: (done) => tests.every((test) => outcomeOf(test, done).status !== "survived")
		});
		return new Map(tests.map((test) => [test, outcomeOf(test, runs)]));
	}
};
// src/hunt/test-strength.ts
async function strengthOfTests(context, { kind }, suites) {
	const { config, shard, change, notes } = context;
	if (!config.strength || kind === "label" || kind === "sample" || (shard?.index ?? 1) > 1) return void 0;
	const detectors = suites.flatMap(({ sessions }) => sessions).flatMap(({ suite, tests }) => {
		const passing = tests.filter((test) => test.fix && suite.passesAtFix(test));
		return passing.length > 0 ? [new Detector(change.fix, suite.probe, suite.listingRun, passing)] : [];
	});
	if (detectors.length > 0) return measureStrength(context, detectors);
	notes.push("Test strength was not measured: it needs a test that passes at the fix and fails before it.");
}
// src/hunt/hunt.ts
function hunt(options = {}) {
	const started = performance.now();
	return withStore(options, (store, folder) => huntLikeliestChange(store, options, (change) => withMissingToolchains((work) => withContext({
		store,
		folder,
		change,
		options,
		started
	}, work), (context) => huntChange(context, options, started))));
}
function findFix({ bad, good, ...options }) {
	return hunt({
		...options,
		fix: good,
		base: bad,
		bad,
		isFix: false,
		seeksFix: true
	});
}
async function huntChange(context, options, started) {
	const mode = await modeOf(context, options);
	const releases = new Releases(context);
	const { plans, withoutRunner } = await planSuites(context);
	const suites = [];
	const showsFix = () => suites.some(({ suite }) => suite && hasFixedTest(suite));
	const search = (progress) => {
		const hasReplayed = suites.some((suite) => suite.probes().some(({ purpose }) => purpose === "replay"));
		return progress.untilStopped(() => searchSuite(context, progress, hasReplayed ? { kind: "search" } : mode, releases));
	};
	for (const plan of plans) {
		if (plan.isSpare && showsFix()) {
			context.notes.push(`Did not run ${listSome(plan.files)}, because other tests showed the bug.`);
			continue;
		}
		const progress = new SuiteProgress(context, plan, mode, releases);
		suites.push(progress);
		const isBesideAnswer = showsFix() && context.requests.length === 0;
		await progress.untilStopped(() => selectAndVerify(context, progress, isBesideAnswer));
		if (progress.suite && hasFixedTest(progress.suite)) await search(progress);
	}
	for (const progress of suites) {
		if (showsFix()) break;
		await progress.untilStopped(() => reselectByOwnWays(context, progress));
		if (progress.suite && hasFixedTest(progress.suite)) await search(progress);
	}
	context.notes.push(...suites.flatMap(({ selection }) => selection?.notes ?? []));
	for (const progress of suites.filter(({ suite }) => suite?.tests.length && !hasFixedTest(suite))) if (showsFix() && !context.requests.some(({ name }) => name)) progress.setAside();
	else await search(progress);
	await Promise.all(suites.map((suite) => suite.finish()));
	const strength = await strengthOfTests(context, mode, suites);
	const seconds = (performance.now() - started) / 1e3;
	return resultOf$1(context, {
		mode,
		suites,
		withoutRunner,
		releases,
		strength,
		seconds,
		overrides: options.config
	});
}
async function selectAndVerify(context, progress, isBesideAnswer, reach = "touched-first") {
	const { plan } = progress;
	const harnesses = isBesideAnswer ? 1 : plan.harnesses.length;
	const listing = await listTests(context, plan, (await progress.newProbers()).slice(0, harnesses), reach);
	const headStart = beginControls(context, listing);
	const selection = await selectTests(context, listing, !isBesideAnswer).catch(headStart.cancelAndThrow);
	if (listing.isGuessed && !hasFixedTest(selection)) {
		await headStart.atFix?.cancel();
		return selectAndVerify(context, progress, isBesideAnswer, "whole-files");
	}
	progress.select(selection);
	const suite = await verifySuite(context, selection, headStart);
	if (suite.needsNewListing) {
		await progress.forgetCachedRuns();
		return selectAndVerify(context, progress, isBesideAnswer);
	}
	progress.suite = suite;
}
async function reselectByOwnWays(context, progress) {
	const { selection: lean, plan } = progress;
	const selection = lean && await selectByOwnWays(context, plan, lean);
	if (!selection || selection === lean) return;
	progress.select(selection);
	progress.suite = void 0;
	progress.suite = await verifySuite(context, selection, beginControls(context, selection.listing));
}
async function searchSuite(context, progress, mode, releases) {
	const sessions = await progress.openSessions();
	context.emit({
		type: "phase",
		text: "Searching the history"
	});
	for (const session of sessions) {
		if (mode.kind === "search" && mode.good) await verifyGood(context, session, mode.good);
		if (mode.kind === "fixed") for (const test of session.eachTest()) progress.answers.set(test, await withFixReach(await findFixOf({
			context,
			session,
			test
		}), releases));
		else if (mode.kind === "label") for (const test of session.tests) progress.labelChecks.push(await checkLabel(investigate(context, session, test, new CodeHistory(context)), mode.commit));
		else if (mode.kind !== "sample") await bisectAndExplain(context, session, progress);
	}
	if (sessions[0] && "commits" in mode) await replay(context, sessions[0], mode, progress);
	if (mode.kind === "fixed") return;
	for (const session of sessions) await addImpact(context, session, releases, progress.answers);
}
async function verifyGood({ notes }, session, good) {
	await session.observe([good], "search");
	const outcome = worstOutcome(session.tests.flatMap((test) => test.outcomeAt(good) ?? []));
	const what = outcome === "fail" ? "has the bug too" : "gave no pass";
	if (outcome !== "pass") notes.push(`The good revision, ${shortId(good)}, ${what}, so it did not limit the search.`);
}
async function bisectAndExplain(context, session, progress) {
	const code = new CodeHistory(context);
	for (const test of session.eachTest()) {
		const investigation = investigate(context, session, test, code);
		progress.answers.set(test, explain(investigation, await prove(investigation)));
	}
}
async function replay(context, session, { kind, commits }, progress) {
	const { answers } = progress;
	context.emit({
		type: "phase",
		text: `Replaying ${commits.length} ancestors`
	});
	for (const [test, finding] of answers) answers.set(test, {
		...finding,
		complete: false
	});
	await session.observe(commits, "replay");
	if (kind === "sample") return;
	for (const test of session.tests) answers.delete(test);
	await bisectAndExplain(context, session, progress);
}
// src/storage/stored-json.ts
async function readJson(path) {
	const bytes = await readInput(path, MAX_JSON_BYTES);
	try {
		const text = new TextDecoder(bytes[0] === 255 ? "utf-16le" : "utf-8").decode(bytes);
		return {
			source: path,
			content: JSON.parse(text)
		};
	} catch (error) {
		throw new UsageError(`${path} is not JSON: ${messageOf(error)}.`, "Write it again with --json.");
	}
}
function kindOf({ source, content }) {
	const has = (key) => typeof content === "object" && content !== null && key in content;
	if (has("findings")) return "result";
	if (has("planned")) return "survey";
	if (has("rows")) return "batch";
	throw new UsageError(`${source} is not the output of find, survey or batch.`, "Name a file that one of them wrote.");
}
function validate(part, schema) {
	const parsed = schema.safeParse(part.content);
	if (parsed.success) return {
		...part,
		content: parsed.data
	};
	const [issue] = parsed.error.issues;
	throw new UsageError(`${part.source} is damaged at \`${issue?.path.join(".")}\`: ${issue?.message}.`, "Write it again with this version of firstfail.");
}
// src/storage/batch-files.ts
async function writeBatch(out, batch) {
	await writeOutput(join(out, BATCH_FILE), `${JSON.stringify(batch, null, 2)}\n`);
	await writeOutput(join(out, RESULTS_TABLE), resultsCsv(batch.rows));
	await writeOutput(join(out, DATASET_TABLE), datasetCsv(batch.rows));
}
async function readBatch(path) {
	const folder = isFolder(path) || !existsSync(path) ? path : dirname(path);
	const source = join(folder, BATCH_FILE);
	if (!existsSync(source)) throw new UsageError(`${folder} holds no ${BATCH_FILE}.`, "Name the --out folder of `firstfail batch`.");
	const cases = new Map();
	for (const row of validate(await readJson(source), batchSchema).content.rows) {
		const known = getOrCompute(cases, row.case, () => ({ rows: [] }));
		known.rows.push(row);
		if (row.result) known.result ??= validate(await readJson(join(folder, row.result)), resultSchema$1).content;
	}
	return [...cases.values()];
}
// src/storage/csv-table.ts
const MAX_TABLE_BYTES = 8388608;
const LONGEST_CELL = 2e4;
const MAX_LINES_ABOVE_HEADER = 50;
const DELIMITERS = [
	",",
	";",
	"	",
	"|"
];
function parseTable(bytes, source, shape) {
	const [header = [], ...rows] = fromHeaderOn(bytes, source, shape);
	const names = header.map(columnName);
	const positions = Object.keys(shape.columns).map((column) => {
		const name = shape.columns[column].find((one) => names.includes(one));
		const position = name === void 0 ? -1 : names.indexOf(name);
		if (name === void 0 || position === names.lastIndexOf(name)) return [column, position];
		throw new UsageError(`${source} has two \`${name}\` columns.`, "Remove or rename one.");
	});
	return rows.map((row) => {
		const cells = positions.map(([column, position]) => [column, row[position] ?? ""]);
		const fault = faultIn(cells.map(([, cell]) => cell), row.slice(header.length));
		const bounded = cells.map(([column, cell]) => [column, cell.slice(0, LONGEST_CELL)]);
		return {
			cells: Object.fromEntries(bounded),
			...fault ? { fault } : {}
		};
	});
}
function faultIn(cells, beyondHeader) {
	if (beyondHeader.some(Boolean)) return "The row has more cells than the header. Put quotes around a value that holds the separator.";
	if (cells.some((cell) => cell.length > LONGEST_CELL || cell.includes("\n"))) return `A cell spans lines or is over ${LONGEST_CELL} characters. Look for a quote that is not closed.`;
}
function fromHeaderOn(bytes, source, shape) {
	const isHeader = (cells) => shape.required.every((column) => cells.some((cell) => shape.columns[column].includes(columnName(cell))));
	const lines = decodeText(bytes, source).split(/\r\n?|\n/);
	for (const [position, line] of lines.slice(0, MAX_LINES_ABOVE_HEADER).entries()) {
		const delimiter = DELIMITERS.find((candidate) => isHeader(line.split(candidate)));
		if (!delimiter) continue;
		try {
			return parseRows("\n".repeat(position) + lines.slice(position).join("\n"), delimiter).filter((row, index) => index === 0 || !(/^`*$/.test(row.join("")) || isHeader(row)));
		} catch (error) {
			throw new UsageError(`${source} is not valid CSV: ${messageOf(error)}.`, "Check the quotes up to there.");
		}
	}
	throw new UsageError(`${source} has no header with the columns ${shape.required.map((column) => `\`${column}\``).join(" and ")}.`, `Start it with the line: ${shape.example}`);
}
function parseRows(text, delimiter) {
	return parse$8(text, {
		delimiter,
		record_delimiter: "\n",
		ltrim: true,
		relax_quotes: true,
		relax_column_count: true,
		skip_empty_lines: true
	}).map((row) => row.map((cell) => withoutFormulaGuard(cell.trim())));
}
function withoutFormulaGuard(cell) {
	return cell.replace(/^'(?=[=+@-])/, "");
}
function columnName(cell) {
	return cell.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}
// src/research/batch-cases.ts
const MAX_CASES = 2e4;
const CASES = {
	columns: {
		repo: ["repo", "project"],
		fix: ["fix", "bfc"],
		testFile: ["testfile"],
		testName: ["testname"],
		label: ["bic", "commit"],
		bug: ["bug"],
		bugReport: ["bugreport"]
	},
	required: ["repo", "fix"],
	example: "repo,fix,test_file,test_name"
};
function parseCases(bytes, source) {
	const rows = parseTable(bytes, source, CASES);
	if (rows.length === 0) throw new UsageError(`${source} has no cases.`, "Add a row below the header.");
	if (rows.length > MAX_CASES) throw new UsageError(`${source} has more than ${MAX_CASES} cases.`, "Split it into several tables.");
	return rows.map(({ cells: { repo, fix, testFile, testName, ...optional }, fault }, position) => ({
		number: position + 1,
		repo,
		fix,
		testFile: testFile.replaceAll("\\", "/"),
		testName,
		...Object.fromEntries(Object.entries({
			...optional,
			fault
		}).filter(([, value]) => value))
	}));
}
// src/research/clones.ts
async function findClone(clones, written, fix) {
	const name = cloneName(written);
	const path = join(clones, name);
	if (isClone(path)) return {
		name,
		path
	};
	if (!name.includes("/") && /^[0-9a-f]{7,}$/i.test(fix)) {
		const isLike = (other) => Number(other.toLowerCase().includes(name.toLowerCase()));
		for (const other of clonesIn(clones).sort((a, b) => isLike(b) - isLike(a))) if (await resolveCommit(join(clones, other), fix)) return {
			name: other,
			path: join(clones, other)
		};
		throw new UsageError(`No clone in ${clones} holds the fix of ${name}.`, "Clone the repository there.");
	}
	throw new UsageError(`There is no clone at ${path}.`, "Clone the repository there.");
}
function isClone(path) {
	return existsSync(join(path, ".git")) || existsSync(join(path, "objects"));
}
function clonesIn(clones) {
	const inside = (folder) => isFolder(join(clones, folder)) ? readdirSync(join(clones, folder)).sort().map((name) => join(folder, name)) : [];
	return inside(".").flatMap((name) => isClone(join(clones, name)) ? [name] : inside(name)).filter((name) => isClone(join(clones, name)));
}
function cloneName(written) {
	const name = written.replace(/^(?:https?:\/\/[^/]+\/|git@[^:]+:)/, "").replaceAll("\\", "/").replace(/(?:\.git)?\/*$/, "");
	if (name.split("/").every((part) => /^[^\p{Cc}:]+$/u.test(part) && !/^\.+$/.test(part))) return name;
	throw new UsageError(`\`${written}\` does not name a folder under the clones.`, "Write it as owner/name.");
}
// src/research/locate-test.ts
const QUALIFIED = /^([\w$.]+?)(?:::|#|\.)([\w$]+)$/;
async function locateTest(repo, fix, written) {
	const list = async (...args) => splitOutput(await askGit(repo, args), "\0");
	const paths = await list("ls-tree", "-r", "-z", "--name-only", fix);
	const [first = "", ...rest] = written.split("::");
	if (paths.includes(first)) return {
		file: first,
		name: rest.join("::") || void 0
	};
	const sourcesOf = (type) => paths.filter((path) => `/${path}`.endsWith(`/${type.replace(/\$.*/, "").replaceAll(".", "/")}.java`));
	const [, type = "", method] = QUALIFIED.exec(written) ?? [];
	const [wholeClass] = sourcesOf(written);
	if (wholeClass) return { file: wholeClass };
	const holding = async () => (await list("grep", "-l", "-z", "-F", "-w", "-e", written, fix)).map((match) => match.slice(fix.length + 1));
	const { isTestSide } = pathClassifier();
	const byClass = sourcesOf(type);
	const found = byClass.length > 0 ? byClass : (await holding()).filter(isTestSide).filter(hasGrammar);
	const changed = await list("diff-tree", "-r", "-z", "--name-only", `${fix}^`, fix);
	const likeliest = found.some((path) => changed.includes(path)) ? found.filter((path) => changed.includes(path)) : found;
	const [file, other] = likeliest;
	if (file && !other) return {
		file,
		name: byClass.length > 0 ? method : written
	};
	throw new UsageError(file ? `Several files hold the test "${written}": ${listSome(likeliest)}.` : `No test file at the fix holds "${written}".`, "Give its path in a `test_file` column.");
}
// src/research/case-results.ts
function digest(value) {
	return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 12);
}
function settingsThatAffectAnswers(config) {
	const { jobs: _jobs, cache: _cache, "time-limit": _limit, ...rest } = config;
	return Object.entries(rest).filter(([, value]) => value !== void 0).sort(([a], [b]) => a.localeCompare(b));
}
async function planCase(row, { clones, config, checkLabels }) {
	if (row.fault) throw new UsageError("The row is malformed.", row.fault);
	if (!row.repo || !row.fix) throw new UsageError("`repo` or `fix` is empty.", "Fill in both.");
	const label = checkLabels ? row.label : void 0;
	if (checkLabels && !label) throw new UsageError("The row has no label to check.", "Fill in `BIC`.");
	const mangled = [row.fix, label ?? ""].find((id) => /^\d[.,]\d+E\+\d+$/i.test(id));
	if (mangled) throw new UsageError(`A spreadsheet turned the commit id into ${mangled}.`, "Format that column as text.");
	const { name, path: repo } = await findClone(clones, row.repo, row.fix);
	const known = await resolveCommit(repo, row.fix);
	const fix = known ?? row.fix;
	const tests = row.testFile ? [{
		file: row.testFile,
		name: row.testName || void 0
	}] : row.testName && known ? [await locateTest(repo, known, row.testName)] : void 0;
	const readable = `${name.slice(0, 80)}-${fix.slice(0, 8)}`.replace(/\W+/g, "-").replace(/^-/, "");
	const stem = `${RESULTS_FOLDER}/${readable}-${digest([
		name,
		fix,
		tests,
		settingsThatAffectAnswers(config),
		...label ? [label] : []
	])}`;
	return {
		options: {
			repo,
			fix,
			tests,
			label,
			config
		},
		paths: {
			complete: `${stem}.json`,
			timedOut: `${stem}.limit-${digest([config["time-limit"]])}.json`
		}
	};
}
async function storedResult(path) {
	try {
		return resultSchema$1.parse(JSON.parse(await readFile(path, "utf8")));
	} catch {
		return;
	}
}
function errorRow(row, message) {
	return {
		repo: row.repo,
		fix: row.fix,
		test_name: row.testName,
		verdict: "error",
		commits: [],
		probes: 0,
		seconds: 0,
		case: row.number,
		test_file: row.testFile,
		complete: false,
		message,
		result: "",
		...row.bug ? { bug: row.bug } : {},
		...row.bugReport ? { bug_report: row.bugReport } : {}
	};
}
function resultRows(row, result, path) {
	const seconds = Math.round(result.seconds * 10) / 10;
	const shared = {
		...errorRow(row, ""),
		probes: result.probes.length,
		seconds,
		result: path
	};
	if (result.label) {
		const { verdict, commit, complete, reason } = result.label;
		return [{
			...shared,
			verdict,
			commits: [commit],
			complete,
			message: reason
		}];
	}
	if (result.findings.length === 0) return [{
		...shared,
		verdict: "no-tests",
		complete: true,
		message: "The fix changes no test."
	}];
	return result.findings.map(({ tests, verdict, commits, complete, reason }, finding) => ({
		...shared,
		test_name: row.testFile && row.testName || (tests[0]?.name ?? ""),
		test_file: row.testFile || (tests[0]?.file ?? ""),
		verdict,
		commits,
		complete,
		message: reason ?? "",
		finding
	}));
}
// src/research/batch.ts
async function batch(options) {
	const { out, shard, signal, onEvent } = options;
	checkShard(shard);
	const config = checkConfig(options.config ?? {}, "the options");
	const cases = parseCases(await readInput(options.cases, MAX_TABLE_BYTES), options.cases);
	await checkFolders(options);
	const progress = {
		schemaVersion: 1,
		table: digest([
			cases,
			settingsThatAffectAnswers(config),
			options.checkLabels === true
		]),
		shard,
		finished: false,
		rows: []
	};
	for (const row of shareOf(cases, shard)) {
		onEvent?.({
			type: "case-started",
			row,
			of: cases.length
		});
		const outcome = await runCase(row, {
			...options,
			config
		});
		if (!outcome) continue;
		progress.rows.push(...outcome.rows);
		onEvent?.({
			type: "case-finished",
			row,
			of: cases.length,
			...outcome
		});
		if (!outcome.resumed && outcome.rows[0]?.result) await writeBatch(out, progress);
	}
	progress.finished = !signal?.aborted;
	await writeBatch(out, progress);
	return progress;
}
async function checkFolders({ cases, clones, out }) {
	if (!isFolder(clones)) throw new UsageError(`${clones} is not a folder.`, "Point --clones at the folder that holds owner/name.");
	await makeOutputFolder(out);
	const [input = "", ...outputs] = await Promise.all([
		cases,
		join(out, RESULTS_TABLE),
		join(out, DATASET_TABLE)
	].map((path) => realpath(path).catch(() => path)));
	if (outputs.includes(input)) throw new UsageError(`The results would replace ${cases}.`, "Choose another folder for --out.");
}
async function runCase(row, options) {
	const { out, signal, onEvent } = options;
	let result;
	let path;
	try {
		const plan = await planCase(row, options);
		for (const kept of [plan.paths.complete, plan.paths.timedOut]) {
			const earlier = await storedResult(join(out, kept));
			if (earlier) return {
				rows: resultRows(row, earlier, kept),
				resumed: true
			};
		}
		if (signal?.aborted) return void 0;
		result = await hunt({
			...plan.options,
			signal,
			onEvent
		});
		path = wasCutShort(result) ? plan.paths.timedOut : plan.paths.complete;
	} catch (error) {
		if (asMachineError(error) instanceof MachineError) throw error;
		return signal?.aborted ? void 0 : {
			rows: [errorRow(row, messageOf(error))],
			resumed: false
		};
	}
	if (signal?.aborted) return void 0;
	await writeOutput(join(out, path), `${JSON.stringify(result, null, 2)}\n`);
	return {
		rows: resultRows(row, result, path),
		resumed: false
	};
}
function wasCutShort({ findings, transplantability, label }) {
	if (label) return !label.complete;
	return !(!transplantability || transplantability.replayed === transplantability.ancestors) || findings.some((finding) => !finding.complete);
}
// src/report/mutation-report.ts
const STATUSES = {
	killed: "Killed",
	"timed-out": "Timeout",
	survived: "Survived",
	"not-built": "CompileError",
	"not-run": "Pending",
	duplicate: "Ignored",
	identical: "Ignored",
	outside: "Ignored"
};
function mutationReport(strengths) {
	const sources = Object.entries(Object.assign({}, ...strengths.map((one) => one.sources)));
	const mutants = mutantsOf(strengths);
	const files = sources.map(([path, source]) => [path, {
		language: languageNameOf(path).toLowerCase(),
		source,
		mutants: mutants.flatMap((mutant, id) => mutant.path === path ? [resultOf(mutant, id)] : [])
	}]);
	const report = {
		schemaVersion: "2",
		thresholds: {
			high: 80,
			low: 60
		},
		framework: { name: "firstfail" },
		files: Object.fromEntries(files)
	};
	return `${JSON.stringify(report, null, 2)}\n`;
}
function resultOf({ generator, operator, start, end, replacement, status, message }, id) {
	return {
		id: String(id),
		mutatorName: `${generator}: ${operator}`,
		location: {
			start,
			end
		},
		replacement,
		status: STATUSES[status],
		statusReason: message ?? status
	};
}
// src/report/picture/lanes.ts
function layOut(picture) {
	let above = [];
	return picture.map((box, index) => {
		const lanes = [...above];
		const freeLane = () => lanes.includes(void 0) ? lanes.indexOf(void 0) : lanes.length;
		const [lane = freeLane(), ...joins] = lanes.flatMap((target, at) => target === index ? [at] : []);
		const [first, ...others] = parentsIn(picture, index);
		for (const join of joins) lanes[join] = void 0;
		lanes[lane] = first;
		const forks = others.map((parent) => {
			const fork = freeLane();
			lanes[fork] = parent;
			return fork;
		});
		const row = {
			box,
			lane,
			above,
			joins,
			forks,
			below: lanes
		};
		above = lanes;
		return row;
	});
}
function widthOf(rows) {
	return Math.max(1, ...rows.map(({ below }) => below.length));
}
// src/doctor/config-lines.ts
const INSTALLS = /^(?!(?:sudo|apt|apt-get|brew|make|rustup) ).* (?:i|ci|install|sync|download|fetch)(?: |$)/;
const BUILDS = /(?:^| )(?:build|compile|generate)(?: |$)/;
const TESTS = /(?:^| )(?:\w*tests?|jest|mocha|r?spec|check)(?: |$)/;
function configLinesFor(trial, cure, commands) {
	const own = (pattern) => commands.map(({ words }) => (0, import_shell_quote.quote)(words).replaceAll("\\=", "=")).find((text) => pattern.test(text) && !text.includes("\uFFFD"));
	const lines = (settings) => (0, import_dist.stringify)(settings, { lineWidth: 0 }).trimEnd().split("\n");
	const variables = cure?.startsWith("The tests read") ? cure.match(/(?<=`)[A-Z]\w*(?=`)/g) : void 0;
	if (variables) return lines({ env: variables });
	if (trial?.stage === "checkout" || trial?.stage === "fixup") return [];
	if (cure?.includes("stage-time-limit")) return lines({ "stage-time-limit": "15m" });
	if (trial?.stage === "install") return lines({ install: own(INSTALLS) ?? "YOUR INSTALL COMMAND" });
	if (trial?.stage === "source-build") return lines({ build: own(BUILDS) ?? "YOUR BUILD COMMAND" });
	const install = own(INSTALLS);
	return lines({
		...install ? { install } : {},
		test: `${own(TESTS) ?? "YOUR TEST COMMAND"} "$FIRSTFAIL_TEST_FILE"`
	});
}
// src/doctor/samples.ts
const RECENT_COMMITS = 300;
const RECENT_FILES = 8;
const FILES_TO_TRY = 3;
const DISTANCES = [5, 50];
async function sampleTestFiles({ store, change, project, ecosystem }) {
	const log = await store.git([
		"log",
		"--format=",
		"--name-only",
		"--no-renames",
		`-n${RECENT_COMMITS}`,
		change.head
	]);
	const paths = [...new Set([...splitOutput(log), ...project.fix.paths])].filter((path) => project.fix.has(path));
	const firstFew = (matches) => {
		const found = [];
		for (const path of paths) if (found.length < RECENT_FILES && matches(path)) found.push(path);
		return found;
	};
	const own = firstFew((path) => ecosystem.isTestFile(path, project));
	const files = own.length > 0 ? own : firstFew((path) => ecosystem.hasInlineTests?.(path, project));
	const lengthOf = (path) => project.fix.read(path)?.length ?? 0;
	return files.sort((a, b) => lengthOf(a) - lengthOf(b)).slice(0, FILES_TO_TRY);
}
function olderCommits({ history, change }) {
	const mainline = [];
	const parentOf = (commit) => history.get(commit)?.parents[0];
	for (let commit = parentOf(change.head); commit && mainline.length < Math.max(...DISTANCES); commit = parentOf(commit)) mainline.push(commit);
	const [near = 0, far = 0] = DISTANCES;
	const places = [Math.min(near, Math.ceil(mainline.length / 2)), Math.min(far, mainline.length)];
	return [...new Set(places.flatMap((place) => mainline[place - 1] ?? []))];
}
// src/doctor/try-test.ts
async function tryTestFile(context, ways) {
	const mode = { kind: "search" };
	const releases = new Releases(context);
	const { plans, withoutRunner } = await planSuites(context);
	const suites = plans.slice(0, 1).map((plan) => new SuiteProgress(context, plan, mode, releases));
	const detected = [...plans[0]?.detected ?? []];
	for (const progress of suites) {
		await progress.untilStopped(async () => {
			const probers = await progress.newProbers();
			const listing = await listTests(context, progress.plan, ways === "all" ? probers : probers.slice(0, 1));
			const { ownWay } = listing.probers.harness;
			if (ownWay) detected.push({
				what: "Own way",
				value: ownWay,
				source: "the project"
			});
			const findings = [await runFirstPassing(context, listing)];
			progress.selection = {
				listing,
				tests: [],
				findings,
				notes: [],
				baseRuns: [],
				ranWhole: true
			};
		});
		await progress.finish();
	}
	return {
		result: resultOf$1(context, {
			mode,
			suites,
			withoutRunner,
			releases,
			strength: void 0,
			seconds: 0
		}),
		detected
	};
}
async function runFirstPassing(context, listing) {
	const { probers, settings, touched } = listing;
	const [test] = touchedWith(listing, "passed");
	if (!test) return cannotRunAtFix(context, listing, touched[0] ?? {
		file: probers.suite.files[0] ?? "",
		name: ""
	});
	const probe = probers.proberWith(settings);
	await allDone([context.change.head, ...olderCommits(context)], probers.jobs, (commit) => probe({
		commit,
		purpose: "repeat",
		targets: [test]
	}));
	return emptyFinding("not-reproduced", [test], "It passes.");
}
// src/doctor/doctor.ts
const OUT_OF_TIME = {
	ready: false,
	cause: "The time ran out before the test had run at HEAD and in older commits.",
	cure: "Raise `time-limit`.",
	config: []
};
function doctor(options = {}) {
	const started = performance.now();
	return withStore(options, async (store, folder) => {
		const head = await resolveRevision(store, "HEAD");
		const change = {
			head,
			fix: head,
			base: head
		};
		const contextFor = (...files) => (work) => withContext({
			store,
			folder,
			change,
			options: {
				...options,
				tests: files.map((file) => ({ file }))
			},
			started
		}, work);
		const [files, withoutTests] = await contextFor()(async (context) => [await sampleTestFiles(context), noTests(context)]);
		const rounds = files.length > 1 ? ["leanest", "all"] : ["all"];
		let first;
		for (const ways of rounds) for (const file of files) {
			const diagnosis = await diagnose(contextFor(file), file, ways);
			if (diagnosis.runs[0]?.works) return diagnosis;
			if (ways === "all") first ??= diagnosis;
		}
		return first ?? withoutTests;
	});
}
async function diagnose(inContext, file, ways) {
	let detected = [];
	let linesFor = () => [];
	const result = await withMissingToolchains(inContext, async (context) => {
		const tried = await tryTestFile(context, ways);
		detected = [
			{
				what: "Language",
				value: languageNameOf(file),
				source: file
			},
			...tried.detected,
			...configured(context)
		];
		const commands = context.project.ownCommands();
		linesFor = (trial, cure) => configLinesFor(trial, cure, commands);
		return tried.result;
	});
	const runs = trialsIn(result);
	const [atHead, ...older] = runs;
	const [finding] = result.findings;
	const known = {
		schemaVersion: 1,
		detected,
		test: finding?.tests[0],
		runs,
		notes: result.notes
	};
	if (finding?.complete === false) return {
		...known,
		...OUT_OF_TIME
	};
	if (!atHead?.works || finding?.verdict === "unusable") {
		const cause = finding?.reason?.replace(/^At the fix/, "At HEAD");
		return {
			...known,
			ready: false,
			cause,
			cure: finding?.cure,
			config: linesFor(atHead, finding?.cure)
		};
	}
	const [nearest] = older;
	if (!nearest || older.some(({ works }) => works)) return {
		...known,
		ready: true,
		config: []
	};
	return {
		...known,
		ready: false,
		cause: `The test runs at HEAD, but at ${shortId(nearest.commit)} it stops at the ${nearest.stage} stage: ${nearest.message}`,
		cure: "Write a fixup script that makes old commits build.",
		config: ["fixup: .github/firstfail-fixup.sh"]
	};
}
function trialsIn({ probes, commitInfo, fix }) {
	return [...new Map(probes.map((probe) => [probe.commit, probe])).values()].map(({ commit, outcome, stage, cause, tests }) => {
		const message = cause ?? tests.find((test) => test.message)?.message;
		const hasRun = outcome !== "untestable" || tests.some(({ lacksApi }) => lacksApi);
		const works = commit === fix ? outcome === "pass" : hasRun;
		return {
			commit,
			date: commitInfo[commit]?.date ?? "",
			outcome,
			works,
			stage,
			message
		};
	});
}
function configured({ config, project }) {
	const source = CONFIG_PATHS.find((path) => project.fix.has(path)) ?? "your settings";
	const keys = Object.entries(config).flatMap(([key, value]) => value === void 0 ? [] : key);
	return keys.length > 0 ? [{
		what: "Settings",
		value: keys.join(", "),
		source
	}] : [];
}
function noTests(context) {
	return {
		schemaVersion: 1,
		ready: false,
		detected: configured(context),
		runs: [],
		cause: "No test file of a known language was found at HEAD.",
		cure: "Say which files are tests, and how to run one.",
		config: ["test-files: tests/**", ...configLinesFor(void 0, void 0, context.project.ownCommands())],
		notes: context.notes
	};
}
// src/survey/survey-plan.ts
async function requireCommit(repo, revision) {
	const commit = await resolveCommit(repo, revision);
	if (commit) return commit;
	throw new UsageError(`There is no commit \`${revision}\` in ${repo}.`, "Check its spelling, or fetch it.");
}
async function namedFixes(repo, revisions) {
	const subjects = new Map();
	for (const revision of revisions) {
		const fix = commitIdSchema.safeParse(revision).data ?? await requireCommit(repo, revision);
		subjects.set(fix, await askGit(repo, [
			"log",
			"-1",
			"--format=%s",
			fix,
			"--"
		]) ?? "");
	}
	return [...subjects].map(([fix, subject]) => ({
		fix,
		subject
	}));
}
async function fixesByMessage(repo, head, wanted) {
	const classifier = pathClassifier(asList(wanted.config["test-files"]));
	const fixes = await recentBugFixes(repo, head, {
		count: wanted.count,
		classifier
	});
	if (await askGit(repo, ["rev-parse", "--is-shallow-repository"]) === "true" && fixes.length < wanted.count) throw new UsageError("The clone is too shallow to search its commit messages for bug fixes.", "Run `git fetch --unshallow`, or give actions/checkout `fetch-depth: 0`.");
	return fixes;
}
// src/survey/survey.ts
const NO_TIME_LIMIT = "500h";
async function survey(options = {}) {
	const started = Date.now();
	const { count = SURVEY_DEFAULTS.count, sampleSize: size = SURVEY_DEFAULTS.sampleSize } = options;
	const { seed = SURVEY_DEFAULTS.seed, shard, signal, remote, onEvent } = options;
	checkShard(shard);
	checkPositive({
		count,
		sampleSize: size
	});
	const { root: repo } = await openClone(options.repo ?? process.cwd());
	const head = await requireCommit(repo, options.head ?? "HEAD");
	const { "time-limit": _limit, exhaustive: _exhaustive, ...fromFile } = await readConfig({
		repo,
		fix: head,
		remote,
		signal
	});
	const { "time-limit": timeLimit, exhaustive, ...config } = mergeConfig(fromFile, options.config);
	const deadline = started + milliseconds(timeLimit ?? (exhaustive ? NO_TIME_LIMIT : SURVEY_DEFAULTS.timeLimit));
	const sample = {
		size: exhaustive ? Number.MAX_SAFE_INTEGER : size,
		seed
	};
	const planned = options.fixes ? await namedFixes(repo, options.fixes) : await fixesByMessage(repo, head, {
		count,
		config
	});
	const share = shareOf(planned, shard);
	const fixes = [];
	for (const [position, commit] of share.entries()) {
		onEvent?.({
			type: "fix-started",
			...commit,
			number: position + 1,
			of: share.length
		});
		const budget = Math.floor((deadline - Date.now()) / (share.length - position));
		if (signal?.aborted || budget < 1) {
			const skipped = "The survey ended before this fix.";
			fixes.push({
				...commit,
				tests: [],
				skipped,
				notes: [],
				seconds: 0
			});
		} else {
			const limited = {
				...config,
				exhaustive: false,
				strength: false,
				"time-limit": `${budget}ms`
			};
			fixes.push(await surveyFix(repo, commit, {
				config: limited,
				sample,
				remote,
				signal,
				onEvent
			}));
		}
	}
	return {
		schemaVersion: 1,
		head,
		sample: exhaustive ? void 0 : sample,
		planned: planned.map(({ fix }) => fix),
		fixes,
		overall: overallOf(fixes),
		interrupted: signal?.aborted ?? false,
		shard,
		notes: planned.length === 0 ? ["No bug fix that changes a test was found."] : [],
		seconds: (Date.now() - started) / 1e3
	};
}
async function surveyFix(repo, commit, options) {
	const { fix } = commit;
	const notes = [];
	try {
		const result = await hunt({
			...options,
			repo,
			fix,
			base: `${fix}^`
		});
		const tests = measureTests(result);
		const skipped = tests.length === 0 ? whyNothingWasMeasured(result) : void 0;
		const subject = result.commitInfo[fix]?.subject ?? commit.subject;
		const unmeasured = regressionTests(result).length - tests.length;
		if (!skipped && unmeasured > 0) notes.push(`Only one test suite is replayed. Tests left out: ${unmeasured}.`);
		return {
			fix,
			subject,
			tests,
			skipped,
			notes: [...notes, ...result.notes],
			seconds: result.seconds
		};
	} catch (error) {
		if (!(error instanceof UsageError)) throw error;
		return {
			...commit,
			tests: [],
			skipped: error.message,
			notes,
			seconds: 0
		};
	}
}
function whyNothingWasMeasured(result) {
	const { findings } = result;
	const [first] = findings;
	if (!first) return "The fix changes no test.";
	if (regressionTests(result).length > 0 || findings.some((finding) => !finding.complete)) return "Time ran out before any ancestor was replayed. Raise the time limit, or survey fewer fixes.";
	return `No regression test (${first.verdict}). ${first.reason ?? ""}`.trim();
}
function checkPositive(numbers) {
	for (const [name, value] of Object.entries(numbers)) {
		if (Number.isSafeInteger(value) && value >= 1) continue;
		throw new UsageError(`\`${name}\` is ${value}.`, "Give a whole number of at least 1.");
	}
}
// src/research/mutate.ts
const MAX_GUESSED_TESTS = 3;
const ONLY_PARSED = "so the mutants were parsed, but neither built nor run";
function mutate(options) {
	const started = performance.now();
	return withStore({
		...options,
		fix: options.revision
	}, async (store, folder) => {
		const head = await resolveRevision(store, options.revision ?? "HEAD");
		const change = (options.revision ? void 0 : await uncommittedChange(store, head, { base: head }, () => true)) ?? {
			head,
			fix: head,
			base: head
		};
		return withContext({
			store,
			folder,
			change,
			options,
			started
		}, async (context) => {
			const subject = await subjectMeantBy(context, options);
			const requests = options.tests ? context.requests : likelyTests(context, subject).map((file) => ({ file }));
			const detectors = requests.length > 0 ? await detectorsOf({
				...context,
				requests
			}) : [];
			const trials = new MutantTrials(context, detectors);
			const files = listSome([...new Set(requests.map(({ file }) => file))]);
			const isLoaded = await trials.isLoaded(subject);
			const obstacle = requests.length === 0 ? "No test was chosen" : `No test in ${files} ${detectors.length === 0 ? "passes" : `loads ${subject.path}`}`;
			const note = isLoaded ? `Ran the tests of ${files}.` : `${obstacle}, ${ONLY_PARSED}. Name one with --test.`;
			const { trials: done, ...circumstances } = await measureMutants(context, {
				subjects: [subject],
				reverts: void 0,
				detectors,
				trials,
				notes: isLoaded === void 0 ? [] : [note],
				started
			});
			return strengthOf(done.map(({ mutant }) => mutant), circumstances);
		});
	});
}
async function subjectMeantBy({ store, project, config }, options) {
	const path = pathsMeantBy(options.file, store, options).find((one) => project.fix.has(one));
	if (path === void 0) throw new UsageError(`There is no file "${options.file}".`, "Give its path from the top of the repository.");
	const text = project.fix.read(path);
	if (text === void 0 || text.length > 524288) throw new UsageError(`${path} is larger than 512 KiB.`, "Choose a smaller file.");
	if (!hasGrammar(path) && !config["model-url"]) {
		const languages = LANGUAGES.flatMap(({ sourceFiles }) => Object.keys(sourceFiles)).join(", ");
		throw new UsageError(`There are no rules for the language of ${path}.`, `Choose a file in one of ${languages}, or name a model with --model-url.`);
	}
	const lineCount = lineStartsOf(text).length - 1;
	const bad = options.lines.find(({ first, last }) => !(first >= 1 && first <= last && last <= lineCount));
	if (bad) throw new UsageError(`${path} has no lines ${bad.first}-${bad.last}.`, `Choose from 1-${lineCount}.`);
	const ranges = options.lines.map(({ first, last }) => ({
		start: first,
		count: last - first + 1
	}));
	return subjectOf(path, text, ranges);
}
function likelyTests({ project, ecosystem }, { path }) {
	const stem = posix.parse(path).name;
	const rankOf = (file) => [
		file === path,
		posix.basename(file).toLowerCase().includes(stem.toLowerCase()),
		mentions$1(project.fix.read(file) ?? "", stem),
		posix.dirname(file) === posix.dirname(path),
		true
	].indexOf(true);
	const ranked = project.fix.paths.filter((file) => file === path ? ecosystem.hasInlineTests?.(file, project) : ecosystem.isTestFile(file, project)).map((file) => ({
		file,
		rank: rankOf(file)
	})).sort((a, b) => a.rank - b.rank || a.file.length - b.file.length);
	return ranked.filter(({ rank }) => rank === ranked[0]?.rank).slice(0, MAX_GUESSED_TESTS).map(({ file }) => file);
}
async function detectorsOf(context) {
	const detectors = [];
	try {
		context.emit({
			type: "phase",
			text: "Running the tests as they are"
		});
		for (const plan of (await planSuites(context)).plans) {
			const byHarness = probersFor(context, plan, await openResultCache(context, plan), new ProbeLog());
			const { probers, settings, run: listingRun, eligible: targets } = await listTests(context, plan, byHarness);
			const filtered = plan.candidates.some(({ names }) => names.length > 0);
			const probe = probers.proberWith({
				...settings,
				filtered
			});
			const { fix } = context.change;
			const request = {
				commit: fix,
				purpose: "control",
				targets,
				variant: settings.variant
			};
			const runs = [listingRun, ...targets.length > 0 ? (await probe(request)).runs : []];
			const passing = targets.filter((test) => runs.every((run) => resultIn(run, test).status === "passed"));
			if (passing.length > 0) detectors.push(new Detector(fix, probe, listingRun, passing));
		}
	} catch (error) {
		if (!context.workspace.signal.aborted) throw error;
	}
	return detectors;
}
// src/metrics/stop-causes.ts
const STOP_CAUSES = [
	"Not stopped: an ancestor passes",
	"Not stopped: it ran at the first commit",
	"Checkout or fixup",
	"Install",
	"Source build",
	"Missing symbol or file",
	"Test build, other",
	"Another failure",
	"Hang or crash",
	"Time limit",
	"No usable regression test",
	"Other"
];
const BY_STAGE = {
	checkout: "Checkout or fixup",
	fixup: "Checkout or fixup",
	install: "Install",
	"source-build": "Source build",
	"test-build": "Test build, other",
	run: "Hang or crash"
};
const MISSING = /cannot find (?:symbol|module|package|function|type|value)|package \S+ does not exist|does not exist in this commit|is not a (?:function|constructor)|is not defined|does not provide an export|no exported member|no module named|cannot import name|has no attribute|\bundefined: |\w undefined \(|unresolved import|no (?:method|function or associated item) named|NoSuch(?:Method|Field)Error|NoClassDefFoundError/i;
function stopCauseOf({ probes }, finding) {
	if (finding?.complete === false) return "Time limit";
	if (!finding || finding.commits.length === 0) return "No usable regression test";
	const { verdict, evidence, tests } = finding;
	if (verdict === "culprit" || verdict === "candidates") return "Not stopped: an ancestor passes";
	if (verdict === "since-first-commit") return "Not stopped: it ran at the first commit";
	const obstacle = evidence.find(({ role }) => role === "obstacle");
	const isOwn = ({ file, name }) => file === tests[0]?.file && name === tests[0].name;
	const run = probes.filter(({ commit, purpose }) => commit === obstacle?.commit && purpose !== "drift" && purpose !== "patch").flatMap((probe) => probe.tests.filter(isOwn)).at(-1);
	if (!obstacle || !run) return "Other";
	const stage = run.stage ?? "run";
	if ((stage === "test-build" || stage === "run" || stage === "checkout") && (run.lacksApi || MISSING.test(obstacle.message ?? ""))) return "Missing symbol or file";
	return obstacle.outcome === "fail-differently" ? "Another failure" : BY_STAGE[stage];
}
// src/metrics/study.ts
function studyOf(cases) {
	const byProject = groupBy(cases, ({ rows }) => rows[0]?.repo ?? "");
	return {
		projects: [...byProject.keys()].sort().map((name) => figuresOf(name, byProject.get(name) ?? [])),
		overall: figuresOf("All", cases),
		mutants: mutantTotals(cases.flatMap(({ result }) => result ?? []))
	};
}
function figuresOf(project, cases) {
	const searched = cases.flatMap(({ result }) => result && !result.label ? [result] : []);
	const whole = searched.flatMap(({ transplantability }) => transplantability ?? []).filter(({ replayed, ancestors }) => replayed === ancestors);
	const spreads = FIGURES.map((figure) => [figure, spreadOf(whole.map((one) => one[figure]))]);
	return {
		project,
		cases: cases.length,
		verdicts: tally(cases.map(({ rows }) => rows[0]?.verdict ?? "error")),
		stops: tally(searched.map((result) => stopCauseOf(result, result.findings[0]))),
		replayed: whole.length,
		...whole.length > 0 ? { figures: Object.fromEntries(spreads) } : {}
	};
}
// src/report/study-tables.ts
const SPREADS = {
	days: "Transplantability in days",
	commits: "Transplantability in commits",
	daysShare: "Transplantability as a share of the history's days",
	commitsShare: "Transplantability as a share of the history's commits",
	...FIGURE_NAMES
};
const STATISTICS = [
	"mean",
	"lowerQuartile",
	"median",
	"upperQuartile"
];
function studyTables({ projects, overall, mutants }) {
	const groups = projects.length > 1 ? [...projects, overall] : projects;
	const verdicts = ROW_VERDICTS.filter((verdict) => overall.verdicts[verdict]);
	return [
		{
			title: "Verdicts",
			headings: [
				"Project",
				"Cases",
				...verdicts
			],
			rows: groups.map((group) => [
				group.project,
				group.cases,
				...verdicts.map((one) => group.verdicts[one] ?? 0)
			].map(String))
		},
		{
			title: "What stopped the test",
			headings: ["Cause", ...groups.map(({ project }) => project)],
			rows: STOP_CAUSES.filter((cause) => overall.stops[cause]).map((cause) => [cause, ...groups.map(({ stops }) => String(stops[cause] ?? 0))])
		},
		...Object.keys(SPREADS).map((figure) => spreadTable(figure, groups)),
		generatorTable(mutants?.generators ?? []),
		{
			title: "Models",
			headings: ["Use"],
			rows: (mutants?.models ?? []).map((use) => [modelSentence(use)])
		}
	].filter(({ rows }) => rows.length > 0);
}
function spreadTable(figure, groups) {
	const format = (value) => figure === "days" || figure === "commits" ? value.toFixed(1) : share(value);
	return {
		title: SPREADS[figure],
		headings: [
			"Project",
			"Cases",
			"Mean",
			"Lower quartile",
			"Median",
			"Upper quartile"
		],
		rows: groups.flatMap(({ project, replayed, figures }) => figures ? [[
			project,
			String(replayed),
			...STATISTICS.map((name) => format(figures[figure][name]))
		]] : [])
	};
}
function szzTables({ scores, missedByAll, cases }) {
	return [{
		title: `SZZ on ${counted(cases.length, "confirmed culprit")}`,
		headings: [
			"Variant",
			"Hits",
			"Hit rate",
			"Candidates a bug"
		],
		rows: scores.map((one) => [
			one.variant,
			String(one.hits),
			share(one.hitRate),
			one.candidatesPerBug.toFixed(2)
		])
	}, {
		title: `Missed by all: ${missedByAll.length}`,
		headings: [
			"Project",
			"Fix",
			"Culprit"
		],
		rows: missedByAll.map(({ repo, fix, proven }) => [
			repo,
			shortId(fix),
			proven.map(shortId).join(" ")
		])
	}];
}
function share(value) {
	return `${(value * 100).toFixed(1)}%`;
}
// src/report/html/markup.ts
var import_escape_html = __toESM(require_escape_html(), 1);
var Markup = class {
	text;
	constructor(text) {
		this.text = text;
	}
};
function html(parts, ...values) {
	return new Markup(parts.map((part, index) => part + textOf(values[index])).join(""));
}
function textOf(content) {
	if (content instanceof Markup) return content.text;
	if (content === false || content === void 0) return "";
	return typeof content === "object" ? content.map(textOf).join("") : (0, import_escape_html.default)(printable(String(content)));
}
function table(caption, headings, rows) {
	return rows.length > 0 && html`<div class="wide"><table><caption>${caption}</caption>
<thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
<tbody>${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>\n`)}</tbody></table></div>`;
}
function list(title, items) {
	return items.length > 0 && html`<p class="title">${title}</p><ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}
function fold(title, body) {
	return html`<details><summary>${title}</summary>${body}</details>`;
}
function diffBlock(diff) {
	return html`<pre>${diff.split("\n").map((line) => {
		if (/^(?:\+\+\+|---) /.test(line)) return html`${line}\n`;
		if (line.startsWith("+")) return html`<ins>${line}</ins>\n`;
		return line.startsWith("-") ? html`<del>${line}</del>\n` : html`${line}\n`;
	})}</pre>`;
}
// src/report/html/graph.ts
const ROW = 30;
const LANE = 22;
const CHARACTER = 8.5;
const LONGEST_SUBJECT = 56;
function graphOf(picture, { commitInfo }) {
	if (picture.length === 0) return false;
	const rows = layOut(picture);
	const x = (lane) => LANE / 2 + lane * LANE;
	const widest = (part) => CHARACTER * (2 + Math.max(...picture.map((box) => labelOf$2(box)[part].length)));
	const nameAt = x(widthOf(rows));
	const stateAt = nameAt + widest(0);
	const subjectAt = stateAt + widest(1);
	const drawn = rows.map(({ box, lane, above, below, joins, forks }, index) => {
		const [top, middle, bottom] = [
			index * ROW,
			(index + .5) * ROW,
			(index + 1) * ROW
		];
		const incoming = above.flatMap((target, at) => target === void 0 ? [] : `M${x(at)} ${top}L${x(joins.includes(at) ? lane : at)} ${middle}`);
		const outgoing = below.flatMap((target, at) => target === void 0 ? [] : `M${x(forks.includes(at) ? lane : at)} ${middle}L${x(at)} ${bottom}`);
		const [name, state] = labelOf$2(box);
		const subject = box.commits === 1 ? shorten(commitInfo[box.commit]?.subject ?? "", LONGEST_SUBJECT) : "";
		return html`<path d="${[...incoming, ...outgoing].join("")}"/>
<circle class="${box.outcome} ${!wasRun(box) && "inferred"}" cx="${x(lane)}" cy="${middle}" r="${box.role === "culprit" ? 9 : 6}"/>
<text x="${nameAt}" y="${middle + 5}">${name}</text><text class="${box.outcome}" x="${stateAt}" y="${middle + 5}">${state}</text>
<text class="soft" x="${subjectAt}" y="${middle + 5}">${subject}</text>`;
	});
	const description = picture.map((box) => labelOf$2(box).join(": ")).join("; ");
	return html`<p class="title">History, newest first. A filled circle was run.</p><div class="wide">
<svg role="img" aria-label="${description}" width="${subjectAt + CHARACTER * LONGEST_SUBJECT}" height="${rows.length * ROW}">${drawn}</svg></div>`;
}
// src/report/html/strength.ts
function strengthPart(strength) {
	const { title, survivors, figures, modelUse } = strengthParts(strength);
	return html`<p class="title">${title}</p>
${survivors.length > 0 && html`<p>These faults slip through. ${"Some may be equivalent to the fixed code, so that no test could catch them."}</p>`}
${survivors.map((mutant) => html`<code>${placeOf$3(mutant)}</code>${diffBlock(mutant.diff)}`)}
${table(figures.title, figures.headings, figures.rows)}
${list("Notes on the mutants", [...modelUse, ...strength.notes])}`;
}
// src/report/html/finding.ts
const UNFOLDED_COMMITS = 10;
function findingSection(finding, result) {
	const { commits, mergedBy, impact, evidence, testDiffs = [] } = finding;
	const describe = (commit) => {
		const info = result.commitInfo[commit];
		const credit = info && html`${info.subject} <span class="soft">(${info.author}, ${info.date.slice(0, 10)})</span>`;
		return html`<code>${shortId(commit)}</code> ${credit}`;
	};
	const tests = finding.tests.map((test) => html`<code>${testLabel(test)}</code>`);
	const named = list(commits.length > 1 ? "Commits, likeliest first" : "Commit", commits.map(describe));
	return html`<section><h2>${verdictSentence(finding, result, shortId)}</h2>
${[
		finding.reason,
		finding.cure,
		...finding.fixReach ? fixReachSentences(finding.fixReach, String) : [],
		...caveatsOf(finding, result)
	].map((sentence) => sentence && html`<p>${sentence}</p>`)}
${commits.length > UNFOLDED_COMMITS ? fold(counted(commits.length, "commit"), named) : named}
${list("Merged by", mergedBy ? [describe(mergedBy)] : [])}
${list("Tests", tests)}
${finding.failure && html`<p class="title">Failure</p><pre>${finding.failure}</pre>`}
${impact && impactPart(impact, finding.fixVerified)}
${graphOf(finding.picture ?? [], result)}
${table("Evidence", [
		"Role",
		"Commit",
		"Outcome",
		"Runs",
		"Message"
	], evidence.map(({ role, commit, outcome, runs, message }) => [
		role,
		html`<code>${shortId(commit)}</code>`,
		html`<b class="${outcome}">${outcome}</b>`,
		runs,
		outcome !== "fail" && message
	]))}
${list("Checks", (finding.checks ?? []).map(checkSentence))}
${list("Suspects from blame, unverified", finding.suspects.map(describe))}
${list("Altered to make the test run", finding.alterations)}
${finding.strength && strengthPart(finding.strength)}
${testDiffs.map(({ path, commit, diff }) => fold(commit ? `${path}, as adapted for ${shortId(commit)}` : `The change to ${path}`, diffBlock(diff)))}</section>`;
}
function impactPart(impact, isFixed) {
	const { releases, branches, hunks, trailers, pullRequest } = impact;
	const facts = [
		...pullRequest ? [`It came in with pull request #${pullRequest}.`] : [],
		lifeSentence(impact, isFixed, String),
		...releaseLines(impact, String),
		...releases.length > 1 ? [`Releases: ${releases.join(", ")}`] : [],
		...branches.map((branch) => `Backport to ${branch.name}: ${branchState(branch)}`)
	];
	return html`${list("Impact", facts)}${trailers.length > 0 && html`<pre>${trailers.join("\n")}</pre>`}
${hunks.length > 0 && html`<p class="title">${hunksTitle(isFixed)}</p>`}
${hunks.map(({ path, line, diff }) => html`<code>${path}:${line}</code>${diffBlock(diff)}`)}`;
}
// src/report/html/page.ts
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";
const STYLE = new Markup(`
:root { color-scheme: light dark; --back: #fff; --text: #1b1f24; --soft: #535b65; --line: #c9cfd6; --panel: #f3f5f7;
  --pass: #116329; --fail: #b31d28; --other: #7a4d00; --link: #0a58ca; }
@media (prefers-color-scheme: dark) { :root { --back: #12161c; --text: #e4e9ef; --soft: #a3adb8; --line: #3b444f;
  --panel: #1c222a; --pass: #63d17c; --fail: #ff8f88; --other: #e8bb55; --link: #7db9ff; } }
body { margin: 0 auto; padding: 1rem 1.5rem 4rem; max-width: 68rem; background: var(--back); color: var(--text);
  font: 16px/1.5 system-ui, sans-serif; overflow-wrap: break-word; }
h1 { font-size: 1.6rem; } h2 { font-size: 1.25rem; margin-top: 2rem; } h3 { font-size: 1.1rem; }
code, pre, svg text { font-family: ui-monospace, monospace; font-size: .875rem; }
pre { margin: .4rem 0; padding: .6rem .8rem; background: var(--panel); border-radius: 6px; white-space: pre-wrap; tab-size: 4; }
ins, del { text-decoration: none; } ins, .pass { color: var(--pass); } del, .fail { color: var(--fail); }
.fail-differently, .untestable, .mixed { color: var(--other); } .soft, .unknown { color: var(--soft); }
a { color: var(--link); } :focus-visible { outline: 3px solid var(--link); outline-offset: -1px; }
.title, caption { margin: 1rem 0 .2rem; font-weight: 600; text-align: left; } ul { margin: 0; }
.wide { overflow-x: auto; } table { border-collapse: collapse; }
th, td { padding: .25rem 1rem .25rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
details { border-bottom: 1px solid var(--line); } details[open] { padding-bottom: .8rem; }
details > :not(summary) { margin-left: 1.2rem; } summary { padding: .3rem; cursor: pointer; }
.probe { content-visibility: auto; contain-intrinsic-size: auto 2.2rem; }
.probe > summary > span { display: inline-block; min-width: 5.5rem; } .probe > summary > b { display: inline-block; min-width: 8.5rem; }
fieldset { margin: .5rem 0; padding: 0; border: 0; } legend { float: left; margin-right: 1rem; } label { margin-right: 1rem; white-space: nowrap; }
.runs:has(input[value=pass]:checked) .probe:not([data-outcome=pass]),
.runs:has(input[value=fail]:checked) .probe:not([data-outcome=fail]),
.runs:has(input[value=fail-differently]:checked) .probe:not([data-outcome=fail-differently]),
.runs:has(input[value=untestable]:checked) .probe:not([data-outcome=untestable]) { display: none; }
svg path { fill: none; stroke: var(--soft); stroke-width: 2; } svg text { fill: currentColor; white-space: pre; }
svg circle { fill: currentColor; stroke: currentColor; stroke-width: 2; } svg .inferred { fill: var(--back); stroke-dasharray: 3 2; }
`);
function page(title, body) {
	return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><style>${STYLE}</style></head>
<body><main><h1>${title}</h1>
${body}
</main></body></html>
`.text;
}
// src/report/html/probes.ts
function probeList(result) {
	const { probes } = result;
	if (probes.length === 0) return false;
	const choices = outcomeSchema.options.flatMap((outcome) => {
		const amount = probes.filter((probe) => probe.outcome === outcome).length;
		return amount > 0 ? html`<label><input type="radio" name="outcome" value="${outcome}"> ${outcome} (${amount})</label> ` : [];
	});
	return html`<section class="runs"><h2>Runs</h2><form><fieldset><legend>Show</legend>
<label><input type="radio" name="outcome" value="all" checked> all (${probes.length})</label> ${choices}</fieldset></form>
${probes.map((probe) => probeItem(probe, result.commitInfo[probe.commit]?.subject ?? ""))}</section>`;
}
function probeItem(probe, subject) {
	const { commit, outcome, purpose, seconds, cached, tests, stages } = probe;
	const summary = html`<span><code>${shortId(commit)}</code></span> <b class="${outcome}">${outcome}</b> <span>${purpose}</span> <span>${cached ? "cached" : `${seconds.toFixed(1)} s`}</span> ${shorten(subject, 70)}`;
	const outcomes = tests.map((test) => html`<p><code>${testLabel(test)}</code>: ${test.outcome}</p>${test.message && html`<pre>${test.message}</pre>`}`);
	const steps = stages.map((record) => html`<div><b>${record.stage}</b> ${record.ok ? "ok" : "stopped"}, ${record.seconds.toFixed(2)} s${record.log.trim() !== "" && html`<pre>${record.log}</pre>`}</div>`);
	return html`<details class="probe" data-outcome="${outcome}"><summary>${summary}</summary>${outcomes}${steps}</details>\n`;
}
// src/report/html/reports.ts
const MAX_PROBES_IN_BATCH = 2e4;
const METRIC = ["Metric", "Value"];
function resultPage(result) {
	return page(`firstfail: fix ${shortId(result.fix)}`, [resultPart(result), probeList(result)]);
}
function resultPart(result) {
	const { fix, base, findings, transplantability: figures, shard, label } = result;
	const caption = figures && `Transplantability, from ${figures.replayed} of ${counted(figures.ancestors, "ancestor")}`;
	return html`<p class="soft">${result.commitInfo[fix]?.subject} · ${shortId(base)}..${shortId(fix)} · ${effortOf(result, "run", duration(result.seconds))}</p>
${shard && html`<p>This is shard ${shard.index} of ${shard.count}, not the whole answer.</p>`}
${findings.length === 0 && html`<p>The change touches no test.</p>`}
${label ? html`<h2>${labelSentence(label)}</h2><p>${label.reason}</p>` : findings.map((finding) => findingSection(finding, result))}
${figures && table(caption ?? "", METRIC, figureRows(figures, void 0, figures.replayed < figures.ancestors))}
${list("Notes", result.notes)}`;
}
function surveyPage({ head, overall, fixes, notes, interrupted, shard }) {
	const caption = overall && `The mean of ${counted(overall.fixes, "fix", "fixes")} with ${counted(overall.tests, "test")}`;
	return page(`firstfail: survey at ${shortId(head)}`, [
		interrupted && html`<p>The survey was interrupted.</p>`,
		shard && html`<p>This is shard ${shard.index} of ${shard.count}.</p>`,
		overall ? table(caption ?? "", METRIC, figureRows(overall.mean, overall.intervals)) : html`<p>No regression test was measured.</p>`,
		list("Notes", notes),
		fixes.map(surveyedFix)
	]);
}
function surveyedFix({ fix, subject, tests, skipped, notes }) {
	const parts = tests.map((test) => [
		html`<h3><code>${testLabel(test)}</code></h3>`,
		table(`From ${test.metrics.replayed} of ${counted(test.metrics.ancestors, "ancestor")}`, METRIC, figureRows(test.metrics, test.intervals)),
		table("What stops it", [
			"Stage",
			"Ancestors",
			"Newest",
			"Cause",
			"What would help"
		], test.obstacles.map((one) => [
			one.stage,
			one.ancestors,
			shortId(one.commit),
			one.cause,
			one.advice
		]))
	]);
	return html`<section><h2>${shortId(fix)} ${subject}</h2>${skipped && html`<p>Skipped. ${skipped}</p>`}${list("Notes", notes)}${parts}</section>`;
}
function batchPage(cases) {
	const showsRuns = cases.reduce((sum, { result }) => sum + (result?.probes.length ?? 0), 0) <= MAX_PROBES_IN_BATCH;
	const items = cases.map(({ rows, result }) => {
		const [row] = rows;
		const verdicts = rows.map(({ verdict }) => verdict).join(", ");
		const title = html`${row.case}. ${row.repo} <code>${shortId(row.fix)}</code> ${row.test_name}: <b>${verdicts}</b>`;
		return fold(title, result ? [resultPart(result), showsRuns && probeList(result)] : html`<p>${row.message}</p>`);
	});
	return page("firstfail: batch", [
		html`<p class="soft">${batchSummary({ rows: cases.flatMap(({ rows }) => rows) })}</p>`,
		studyTables(studyOf(cases)).map(({ title, headings, rows }) => table(title, headings, rows)),
		html`<h2>Cases</h2>`,
		!showsRuns && html`<p>With over ${counted(MAX_PROBES_IN_BATCH, "run")}, the runs are left out. Report one file of <code>results</code> to see its own.</p>`,
		items
	]);
}
// src/research/report-file.ts
const MAIN_FILES = [
	BATCH_FILE,
	SURVEY_FILE,
	"result.json"
];
async function htmlReport(path) {
	if (basename(path) === "results.csv") return batchPage(await readBatch(path));
	const source = isFolder(path) ? MAIN_FILES.map((name) => join(path, name)).find(existsSync) : path;
	if (source === void 0) throw new UsageError(`${path} holds none of ${MAIN_FILES.join(", ")}.`, "Name the JSON file itself.");
	const part = await readJson(source);
	const kind = kindOf(part);
	if (kind === "batch") return batchPage(await readBatch(source));
	return kind === "survey" ? surveyPage(validate(part, surveySchema).content) : resultPage(validate(part, resultSchema$1).content);
}
// src/metrics/szz-scores.ts
function isHit({ proven, blamed }, variant) {
	return (blamed[variant] ?? []).some((id) => proven.some((commit) => commit.startsWith(id)));
}
function compareSzz(cases, variants) {
	return {
		scores: variants.map((variant) => {
			const hits = cases.filter((one) => isHit(one, variant)).length;
			const candidatesPerBug = mean(cases.map(({ blamed }) => blamed[variant]?.length ?? 0));
			return {
				variant,
				hits,
				hitRate: hits / cases.length,
				candidatesPerBug
			};
		}),
		missedByAll: cases.filter((one) => !variants.some((variant) => isHit(one, variant))),
		cases
	};
}
// src/research/szz-rules.ts
const SZZ_VARIANTS = [
	"Blame",
	"AG",
	"L",
	"R",
	"MA"
];
const MAX_STEPS_BACK = 10;
async function szzAnswers(store, span) {
	const files = await fixedLinesOf(store, span);
	const blame = async (lines, flags, skip) => {
		const found = await Promise.all(files.map((file) => blamePast(store, span.base, file.path, file[lines], flags, skip)));
		return [...new Set(found.flat())];
	};
	const isCosmetic = async ({ commit, path, previous }) => {
		if (!previous) return false;
		const [after = "", before = ""] = await Promise.all([readFileAt(store, commit, path), readFileAt(store, previous.commit, previous.path)]);
		return isSameCode(path, before, after);
	};
	const isMerge = async ({ commit }) => await store.git([
		"rev-list",
		"--no-walk",
		"--merges",
		commit,
		"--"
	]) !== "";
	const ag = await blame("code", ["-w"], isCosmetic);
	const facts = await Promise.all(ag.map((commit) => factsOf(store, commit)));
	const best = (fact) => facts.toSorted((a, b) => b[fact] - a[fact]).slice(0, 1).map(({ commit }) => commit);
	return {
		Blame: await blame("all", []),
		AG: ag,
		L: best("size"),
		R: best("time"),
		MA: await blame("code", ["-w"], async (one) => await isMerge(one) || isCosmetic(one))
	};
}
async function fixedLinesOf(store, span) {
	const { isProduction } = pathClassifier();
	const production = (await changedFiles(store, span)).filter(({ path, status }) => status !== "added" && isProduction(path)).map(({ path }) => path);
	const paths = production.some(hasGrammar) ? production.filter(hasGrammar) : production;
	const files = [];
	for (const path of paths) {
		const isCode = await codeLinesOf(path, await readFileAt(store, span.base, path) ?? "");
		const all = (await hunksOf$1(store, span, path)).map(({ before }) => before).filter(({ count }) => count > 0);
		const lines = all.flatMap(linesIn);
		files.push({
			path,
			all,
			code: lines.filter(isCode).map((start) => ({
				start,
				count: 1
			}))
		});
	}
	return files;
}
async function blamePast(store, commit, path, ranges, flags, skip = async () => false) {
	const skipped = new Set();
	for (let step = 0;; step++) {
		const ignored = [...skipped].map((id) => `--ignore-rev=${id}`);
		const blamed = await blameLines(store, {
			commit,
			path,
			ranges,
			flags: [...flags, ...ignored]
		});
		const known = skipped.size;
		for (const one of blamed) if (!skipped.has(one.commit) && await skip(one)) skipped.add(one.commit);
		if (skipped.size === known || step === MAX_STEPS_BACK) return blamed.map((one) => one.commit).filter((id) => !skipped.has(id));
	}
}
async function factsOf(store, commit) {
	const output = await store.git([
		"log",
		"-1",
		"--format=%ct",
		"--shortstat",
		"--no-renames",
		commit,
		"--"
	]);
	return {
		commit,
		size: [...output.matchAll(/(\d+) (?:insertion|deletion)/g)].reduce((sum, [, lines]) => sum + Number(lines), 0),
		time: Number.parseInt(output, 10)
	};
}
// src/research/szz.ts
const ANSWERS = {
	columns: {
		tool: ["tool", "variant"],
		fix: ["fix", "bfc"],
		commits: [
			"commits",
			"commit",
			"bic",
			"bics"
		]
	},
	required: ["fix", "commits"],
	example: "tool,fix,commits"
};
async function scoreSzz({ batch, clones, answers: files = [] }) {
	const answers = (await Promise.all(files.map(readAnswers))).flat();
	const tools = [...new Set(answers.map(({ tool }) => tool))];
	const cases = [];
	for (const { rows, result } of await readBatch(batch)) {
		const proven = rows.filter(isConfirmed).flatMap(({ commits }) => commits);
		if (!result || proven.length === 0) continue;
		const { fix, base } = result;
		const { repo } = rows[0];
		const clone = await findClone(clones, repo, fix);
		const own = await withStore({
			repo: clone.path,
			fix
		}, (store) => szzAnswers(store, {
			base,
			fix
		}));
		const others = tools.map((tool) => {
			const given = answers.filter((answer) => answer.tool === tool && fix.startsWith(answer.fix));
			return [tool, [...new Set(given.flatMap(({ commits }) => commits))]];
		});
		cases.push({
			repo,
			fix,
			proven,
			blamed: {
				...own,
				...Object.fromEntries(others)
			}
		});
	}
	if (cases.length === 0) throw new UsageError(`${batch} holds no confirmed culprit.`, "Run a batch that finds some first.");
	return compareSzz(cases, [...SZZ_VARIANTS, ...tools]);
}
async function readAnswers(path) {
	return parseTable(await readInput(path, MAX_TABLE_BYTES), path, ANSWERS).map(({ cells, fault }, index) => {
		const fix = cells.fix.toLowerCase();
		const commits = cells.commits.toLowerCase().split(/[\s,;|'"[\]]+/).filter(Boolean);
		const invalidId = [fix, ...commits].find((id) => !/^[0-9a-f]{7,64}$/.test(id));
		if (fault || invalidId !== void 0) {
			const cure = fault ?? `"${invalidId}" is not a commit id. Write ids of 7 digits or more, formatted as text.`;
			throw new UsageError(`Row ${index + 1} of ${path} is malformed.`, cure);
		}
		const tool = cells.tool || parse$6(path).name;
		return {
			tool: SZZ_VARIANTS.some((name) => name === tool) ? `${tool} (given)` : tool,
			fix,
			commits
		};
	});
}
export { BATCH_FILE, LANGUAGES, LARGEST_SCRIPT, MAX_JSON_BYTES, RESULTS_TABLE, batch, batchSchema, batchSummary, decodeText, description, doctor, findFix, htmlReport, hunt, isFolder, kindOf, layOut, makeOutputFolder, mutate, mutationReport, openClone, readBatch, readInput, readJson, scoreSzz, setupStepsOf, studyOf, studyTables, survey, szzTables, validate, version, widthOf, workflowsIn, writeBatch, writeOutput };
