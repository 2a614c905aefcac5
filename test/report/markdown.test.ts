import { execFileSync } from 'node:child_process';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { verdictSchema } from '../../src/model/result.js';
import { checkCommand } from '../../src/report/markdown/check-command.js';
import { renderComment, renderSummary } from '../../src/report/markdown/hunt-report.js';
import { block, code, prose, table } from '../../src/report/markdown/text.js';
import { commitId, sampleFinding, sampleResult } from '../support/github-results.js';

const place = { repositoryUrl: 'https://git.example/acme/widgets' };
const parser = new MarkdownIt({ html: true, linkify: true });
const NASTY = '``` @octocat </details><img src=x> [a](http://evil.example) www.evil.example #12 GH-3 | `\n# ';

function htmlOutsideCode(markdown: string) {
  return parser.render(markdown).replace(/<code[^>]*>[^<]*<\/code>/g, '');
}

function expectInert(markdown: string) {
  expect(htmlOutsideCode(markdown)).not.toMatch(/@|<img|evil|#12|GH-3|<h1/);
}

describe('the comment', () => {
  test('holds the verdict, the links, the evidence, the alterations and the command', () => {
    const [culprit, parent] = [commitId('culprit'), commitId('parent')];
    const finding = sampleFinding({
      evidence: [
        { commit: culprit, role: 'culprit', outcome: 'fail', runs: 2, message: '-1 !== 5' },
        { commit: parent, role: 'parent', outcome: 'pass', runs: 2 },
      ],
      alterations: ['Carried test/helper.js along.'],
    });
    const commitInfo = {
      [culprit]: { subject: 'Tidy add', author: 'A', date: '2025-06-02T00:00Z', parents: [] },
    };
    const result = sampleResult({ findings: [finding], commitInfo });
    const comment = renderComment(result, { ...place, pullRequests: new Map([[culprit, 9]]) });

    const link = `[\`${culprit.slice(0, 7)}\`](${place.repositoryUrl}/commit/${culprit})`;
    expect(comment).toContain(`**The bug was introduced by ${link} ([#9](${place.repositoryUrl}/pull/9)).**`);
    expect(comment).toContain('`Tidy add` 2025-06-02');
    expect(comment).toContain(`| Culprit | ${link} | fails (2 runs) | \`-1 !== 5\` |`);
    expect(comment).toContain(`/commit/${parent}) | passes (2 runs) |`);
    expect(comment).toContain('- Carried `test/helper.js` along.');
    expect(comment).toContain(
      `find --fix ${result.fix} --base ${result.base} --test 'test/add.test.js::adds'`,
    );
  });

  test('gives each verdict a sentence of its own', () => {
    const sentences = verdictSchema.options.map((verdict) => {
      const comment = renderSummary(sampleResult({ findings: [sampleFinding({ verdict })] }), place);
      return /^\*\*(.+\.)\*\*$/m.exec(comment)![1];
    });
    expect(new Set(sentences).size).toBe(verdictSchema.options.length);
  });

  test('says what weakens the answer', () => {
    const findings = [sampleFinding({ fixVerified: false, exitCodeOnly: true, complete: false })];
    const comment = renderComment(sampleResult({ findings }), { ...place, fromFork: true });
    expect(comment).toMatch(/No fix was verified.*time-limit.*only an exit code.*code from a fork/s);
  });

  test.each([1, 300])(
    'fits and pings nobody with 2,000 candidates, 5 MB of output and %i findings',
    (count) => {
      const commits = Array.from({ length: 2000 }, (_, index) => commitId(index));
      const output = `${NASTY}漢`.repeat(55_000);
      const finding = sampleFinding({
        verdict: 'candidates',
        commits,
        suspects: commits,
        tests: [{ file: output, name: output }],
        reason: output,
        failure: output,
        alterations: Array(100).fill(output),
        evidence: commits.map((commit) => ({
          commit,
          role: 'obstacle',
          outcome: 'fail',
          runs: 1,
          message: output,
        })),
      });
      const info = { subject: output, author: '@octocat', date: NASTY, parents: [] };
      const result = sampleResult({
        findings: Array(count).fill(finding),
        commitInfo: Object.fromEntries(commits.map((commit) => [commit, info])),
        notes: [output],
      });
      const [comment, summary] = [renderComment(result, place), renderSummary(result, place)];

      expect(Buffer.byteLength(comment)).toBeLessThan(65_000);
      expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024);
      for (const markdown of [comment, summary]) {
        expect(markdown).toContain('one of 2000 commits');
        expect(htmlOutsideCode(markdown)).toContain(`<a href="${place.repositoryUrl}/commit/${commits[0]}">`);
        expect(htmlOutsideCode(markdown)).toMatch(/<sub>Fix .*<\/sub>/);
        expectInert(markdown);
      }
    },
  );
});

test('no repository text becomes markup, in a paragraph, a table or a fence', () => {
  const pieces = [...NASTY.split(' '), ...' `\\|\n\r("*_~&<>'.split(''), ' ', 'word', '\u001b[31m', '&#64;a'];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, fc.integer({ min: 5, max: 80 }), (untrusted, longest) => {
      const parts = [`a ${prose(untrusted, longest)}`, table(['a'], [[code(untrusted, longest)]])];
      const markdown = [...parts, block(untrusted, longest), 'end'].join('\n\n');
      expectInert(markdown);
      const tags = htmlOutsideCode(markdown).match(/<\w+/g)?.join('');
      expect(tags).toBe('<p<table<thead<tr<th<tbody<tr<td<pre<p');
    }),
    { seed: 1, numRuns: 3000 },
  );
});

describe('the check command', () => {
  test('reaches the CLI with the test name as it is', () => {
    const name = `it's $(echo run) "quoted" \`too\`; echo more`;
    const command = checkCommand(sampleResult(), [{ file: 'a b.js', name }], 5);
    const printed = execFileSync('sh', ['-c', `printf '%s\\n' ${command}`], {
      encoding: 'utf8',
    });
    expect(printed.trimEnd().split('\n').slice(-2)).toEqual(['--test', `a b.js::${name}`]);
  });

  test('leaves out a name that some shell would misread', () => {
    expect(checkCommand(sampleResult(), [{ file: 'a.js', name: "\\'; echo" }], 5)).not.toContain('--test');
  });
});
