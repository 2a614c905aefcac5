import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);
import {
  EQUIVALENT,
  caveatsOf,
  effortOf,
  generatorTable,
  labelOf,
  labelSentence,
  modelSentence,
  mutantTotals,
  parentsIn,
  placeOf,
  printable,
  scoreOf,
  verdictSentence,
  wasRun,
  withStatus
} from "./chunk-LF56ERXH.js";
import {
  checkShard,
  mean,
  shareOf,
  spreadOf
} from "./chunk-3MSYDFG6.js";
import {
  Detector,
  LARGEST_MUTATED_FILE,
  MutantTrials,
  blameLines,
  changedFiles,
  codeLinesOf,
  hasGrammar,
  hunksOf,
  hunt,
  isProse,
  isSameCode,
  lineStartsOf,
  linesIn,
  measureMutants,
  pathsMeantBy,
  planSuites,
  readFileAt,
  resolveCommit,
  resolveRevision,
  resultIn,
  runAtFix,
  subjectOf,
  testSideOf,
  uncommittedChange,
  withContext,
  withStore
} from "./chunk-I7RVT5WW.js";
import {
  askGit,
  branchState,
  checkConfig,
  lifeSentence,
  listSome,
  mentions,
  shorten,
  splitOutput,
  strengthOf
} from "./chunk-PZBEOCYX.js";
import {
  FIGURES,
  SURVEY_FILE,
  surveySchema
} from "./chunk-Q55IJMHU.js";
import {
  FIGURE_NAMES,
  MachineError,
  UsageError,
  _enum,
  array,
  boolean,
  commitIdSchema,
  counted,
  figureRows,
  int,
  literal,
  messageOf,
  number,
  object,
  outcomeSchema,
  resultSchema,
  shardSchema,
  string,
  verdictSchema
} from "./chunk-E25SW3ZT.js";
import {
  __commonJS,
  __toESM
} from "./chunk-3VNRQNVT.js";

// node_modules/escape-html/index.js
var require_escape_html = __commonJS({
  "node_modules/escape-html/index.js"(exports, module) {
    "use strict";
    var matchHtmlRegExp = /["'&<>]/;
    module.exports = escapeHtml2;
    function escapeHtml2(string2) {
      var str = "" + string2;
      var match = matchHtmlRegExp.exec(str);
      if (!match) {
        return str;
      }
      var escape;
      var html2 = "";
      var index = 0;
      var lastIndex = 0;
      for (index = match.index; index < str.length; index++) {
        switch (str.charCodeAt(index)) {
          case 34:
            escape = "&quot;";
            break;
          case 38:
            escape = "&amp;";
            break;
          case 39:
            escape = "&#39;";
            break;
          case 60:
            escape = "&lt;";
            break;
          case 62:
            escape = "&gt;";
            break;
          default:
            continue;
        }
        if (lastIndex !== index) {
          html2 += str.substring(lastIndex, index);
        }
        lastIndex = index + 1;
        html2 += escape;
      }
      return lastIndex !== index ? html2 + str.substring(lastIndex, index) : html2;
    }
  }
});

// src/research/batch.ts
import { realpath } from "node:fs/promises";
import { join as join3 } from "node:path";

// node_modules/csv-stringify/lib/utils/get.js
var charCodeOfDot = ".".charCodeAt(0);
var reEscapeChar = /\\(\\)?/g;
var rePropName = RegExp(
  // Match anything that isn't a dot or bracket.
  `[^.[\\]]+|\\[(?:([^"'][^[]*)|(["'])((?:(?!\\2)[^\\\\]|\\\\.)*?)\\2)\\]|(?=(?:\\.|\\[\\])(?:\\.|\\[\\]|$))`,
  "g"
);
var reIsDeepProp = /\.|\[(?:[^[\]]*|(["'])(?:(?!\1)[^\\]|\\.)*?\1)\]/;
var reIsPlainProp = /^\w*$/;
var getTag = function(value) {
  return Object.prototype.toString.call(value);
};
var isSymbol = function(value) {
  const type = typeof value;
  return type === "symbol" || type === "object" && value && getTag(value) === "[object Symbol]";
};
var isKey = function(value, object2) {
  if (Array.isArray(value)) {
    return false;
  }
  const type = typeof value;
  if (type === "number" || type === "symbol" || type === "boolean" || !value || isSymbol(value)) {
    return true;
  }
  return reIsPlainProp.test(value) || !reIsDeepProp.test(value) || object2 != null && value in Object(object2);
};
var stringToPath = function(string2) {
  const result = [];
  if (string2.charCodeAt(0) === charCodeOfDot) {
    result.push("");
  }
  string2.replace(rePropName, function(match, expression, quote, subString) {
    let key = match;
    if (quote) {
      key = subString.replace(reEscapeChar, "$1");
    } else if (expression) {
      key = expression.trim();
    }
    result.push(key);
  });
  return result;
};
var castPath = function(value, object2) {
  if (Array.isArray(value)) {
    return value;
  } else {
    return isKey(value, object2) ? [value] : stringToPath(value);
  }
};
var toKey = function(value) {
  if (typeof value === "string" || isSymbol(value)) return value;
  const result = `${value}`;
  return result == "0" && 1 / value == -Infinity ? "-0" : result;
};
var get = function(object2, path) {
  path = castPath(path, object2);
  let index = 0;
  const length = path.length;
  while (object2 != null && index < length) {
    object2 = object2[toKey(path[index++])];
  }
  return index && index === length ? object2 : void 0;
};

// node_modules/csv-stringify/lib/utils/is_object.js
var is_object = function(obj) {
  return typeof obj === "object" && obj !== null && !Array.isArray(obj);
};

// node_modules/csv-stringify/lib/api/normalize_columns.js
var normalize_columns = function(columns) {
  if (columns === void 0 || columns === null) {
    return [void 0, void 0];
  }
  if (typeof columns !== "object") {
    return [Error('Invalid option "columns": expect an array or an object')];
  }
  if (!Array.isArray(columns)) {
    const newcolumns = [];
    for (const k in columns) {
      newcolumns.push({
        key: k,
        header: columns[k]
      });
    }
    columns = newcolumns;
  } else {
    const newcolumns = [];
    for (const column of columns) {
      if (typeof column === "string") {
        newcolumns.push({
          key: column,
          header: column
        });
      } else if (typeof column === "object" && column !== null && !Array.isArray(column)) {
        if (!column.key) {
          return [
            Error('Invalid column definition: property "key" is required')
          ];
        }
        if (column.header === void 0) {
          column.header = column.key;
        }
        newcolumns.push(column);
      } else {
        return [
          Error("Invalid column definition: expect a string or an object")
        ];
      }
    }
    columns = newcolumns;
  }
  return [void 0, columns];
};

// node_modules/csv-stringify/lib/api/CsvError.js
var CsvError = class _CsvError extends Error {
  constructor(code, message, ...contexts) {
    if (Array.isArray(message)) message = message.join(" ");
    super(message);
    if (Error.captureStackTrace !== void 0) {
      Error.captureStackTrace(this, _CsvError);
    }
    this.code = code;
    for (const context of contexts) {
      for (const key in context) {
        const value = context[key];
        this[key] = Buffer.isBuffer(value) ? value.toString() : value == null ? value : JSON.parse(JSON.stringify(value));
      }
    }
  }
};

// node_modules/csv-stringify/lib/utils/underscore.js
var underscore = function(str) {
  return str.replace(/([A-Z])/g, function(_, match) {
    return "_" + match.toLowerCase();
  });
};

// node_modules/csv-stringify/lib/api/normalize_options.js
var normalize_options = function(opts) {
  const options = {};
  for (const opt in opts) {
    options[underscore(opt)] = opts[opt];
  }
  if (options.bom === void 0 || options.bom === null || options.bom === false) {
    options.bom = false;
  } else if (options.bom !== true) {
    return [
      new CsvError("CSV_OPTION_BOOLEAN_INVALID_TYPE", [
        "option `bom` is optional and must be a boolean value,",
        `got ${JSON.stringify(options.bom)}`
      ])
    ];
  }
  if (options.delimiter === void 0 || options.delimiter === null) {
    options.delimiter = ",";
  } else if (Buffer.isBuffer(options.delimiter)) {
    options.delimiter = options.delimiter.toString();
  } else if (typeof options.delimiter !== "string") {
    return [
      new CsvError("CSV_OPTION_DELIMITER_INVALID_TYPE", [
        "option `delimiter` must be a buffer or a string,",
        `got ${JSON.stringify(options.delimiter)}`
      ])
    ];
  }
  if (options.quote === void 0 || options.quote === null) {
    options.quote = '"';
  } else if (options.quote === true) {
    options.quote = '"';
  } else if (options.quote === false) {
    options.quote = "";
  } else if (Buffer.isBuffer(options.quote)) {
    options.quote = options.quote.toString();
  } else if (typeof options.quote !== "string") {
    return [
      new CsvError("CSV_OPTION_QUOTE_INVALID_TYPE", [
        "option `quote` must be a boolean, a buffer or a string,",
        `got ${JSON.stringify(options.quote)}`
      ])
    ];
  }
  if (options.quoted === void 0 || options.quoted === null) {
    options.quoted = false;
  } else {
  }
  if (options.escape_formulas === void 0 || options.escape_formulas === null) {
    options.escape_formulas = false;
  } else if (typeof options.escape_formulas !== "boolean") {
    return [
      new CsvError("CSV_OPTION_ESCAPE_FORMULAS_INVALID_TYPE", [
        "option `escape_formulas` must be a boolean,",
        `got ${JSON.stringify(options.escape_formulas)}`
      ])
    ];
  }
  if (options.quoted_empty === void 0 || options.quoted_empty === null) {
    options.quoted_empty = void 0;
  } else {
  }
  if (options.quoted_match === void 0 || options.quoted_match === null || options.quoted_match === false) {
    options.quoted_match = null;
  } else if (!Array.isArray(options.quoted_match)) {
    options.quoted_match = [options.quoted_match];
  }
  if (options.quoted_match) {
    for (const quoted_match of options.quoted_match) {
      const isString = typeof quoted_match === "string";
      const isRegExp = quoted_match instanceof RegExp;
      if (!isString && !isRegExp) {
        return [
          new CsvError("CSV_OPTION_QUOTED_MATCH", [
            "option `quoted_match` must be a string or a regex,",
            `got ${JSON.stringify(options.quoted_match)}`
          ])
        ];
      }
    }
  }
  if (options.quoted_string === void 0 || options.quoted_string === null) {
    options.quoted_string = false;
  } else {
  }
  if (options.eof === void 0 || options.eof === null) {
    options.eof = true;
  } else {
  }
  if (options.escape === void 0 || options.escape === null) {
    options.escape = '"';
  } else if (Buffer.isBuffer(options.escape)) {
    options.escape = options.escape.toString();
  } else if (typeof options.escape !== "string") {
    return [
      Error(
        `Invalid Option: escape must be a buffer or a string, got ${JSON.stringify(options.escape)}`
      )
    ];
  }
  if (options.escape.length > 1) {
    return [
      Error(
        `Invalid Option: escape must be one character, got ${options.escape.length} characters`
      )
    ];
  }
  if (options.header === void 0 || options.header === null || options.header === false) {
    options.header = false;
  } else if (options.header !== true) {
    throw new CsvError(
      "CSV_INVALID_OPTION_HEADER",
      [
        "option `header` is expected to be a boolean,",
        `got ${JSON.stringify(options.header)}`
      ],
      options
    );
  }
  if (options.header_as_comment === void 0 || options.header_as_comment === null || options.header_as_comment === false) {
    options.header_as_comment = false;
  } else if (options.header_as_comment === true) {
    options.header_as_comment = "#";
  } else if (Buffer.isBuffer(options.header_as_comment)) {
    options.header_as_comment = options.header_as_comment.toString();
  } else if (typeof options.header_as_comment !== "string") {
    throw new CsvError(
      "CSV_INVALID_OPTION_HEADER_AS_COMMENT",
      [
        "option `header_as_comment` must be a boolean, a string or a buffer,",
        `got ${JSON.stringify(options.header_as_comment)}`
      ],
      options
    );
  }
  const [errColumns, columns] = normalize_columns(options.columns);
  if (errColumns !== void 0) return [errColumns];
  options.columns = columns;
  if (options.quoted === void 0 || options.quoted === null) {
    options.quoted = false;
  } else {
  }
  if (options.cast === void 0 || options.cast === null) {
    options.cast = {};
  } else {
  }
  if (options.cast.bigint === void 0 || options.cast.bigint === null) {
    options.cast.bigint = (value) => "" + value;
  }
  if (options.cast.boolean === void 0 || options.cast.boolean === null) {
    options.cast.boolean = (value) => value ? "1" : "";
  }
  if (options.cast.date === void 0 || options.cast.date === null) {
    options.cast.date = (value) => "" + value.getTime();
  }
  if (options.cast.number === void 0 || options.cast.number === null) {
    options.cast.number = (value) => "" + value;
  }
  if (options.cast.object === void 0 || options.cast.object === null) {
    options.cast.object = (value) => JSON.stringify(value);
  }
  if (options.cast.string === void 0 || options.cast.string === null) {
    options.cast.string = function(value) {
      return value;
    };
  }
  if (options.on_record !== void 0 && typeof options.on_record !== "function") {
    return [Error(`Invalid Option: "on_record" must be a function.`)];
  }
  if (options.quote_record_delimiter === void 0 || options.quote_record_delimiter === null) {
    options.quote_record_delimiter = !options.record_delimiter;
  } else if (typeof options.quote_record_delimiter !== "boolean") {
    return [
      new CsvError("CSV_OPTION_QUOTE_RECORD_DELIMITER_INVALID_TYPE", [
        "option `quote_record_delimiter` must be a boolean,",
        `got ${JSON.stringify(options.quote_record_delimiter)}`
      ])
    ];
  }
  if (options.record_delimiter === void 0 || options.record_delimiter === null) {
    options.record_delimiter = "\n";
  } else if (Buffer.isBuffer(options.record_delimiter)) {
    options.record_delimiter = options.record_delimiter.toString();
  } else if (typeof options.record_delimiter !== "string") {
    return [
      Error(
        `Invalid Option: record_delimiter must be a buffer or a string, got ${JSON.stringify(options.record_delimiter)}`
      )
    ];
  }
  switch (options.record_delimiter) {
    case "unix":
      options.record_delimiter = "\n";
      break;
    case "mac":
      options.record_delimiter = "\r";
      break;
    case "windows":
      options.record_delimiter = "\r\n";
      break;
    case "ascii":
      options.record_delimiter = "";
      break;
    case "unicode":
      options.record_delimiter = "\u2028";
      break;
  }
  return [void 0, options];
};

// node_modules/csv-stringify/lib/api/index.js
var bom_utf8 = Buffer.from([239, 187, 191]);
var emits_separator = function(value, separators) {
  return separators.some(
    (separator) => separator.length !== 0 && (value.indexOf(separator) !== -1 || separator.length > 1 && (value + separator).indexOf(separator) < value.length)
  );
};
var matches_quoted_match = function(value, quoted_match) {
  if (!quoted_match) return false;
  return quoted_match.some(
    (pattern) => typeof pattern === "string" ? value.indexOf(pattern) !== -1 : value.search(pattern) !== -1
  );
};
var stringifier = function(options, state, info) {
  return {
    options,
    state,
    info,
    __transform: function(chunk, push) {
      if (!Array.isArray(chunk) && typeof chunk !== "object") {
        return Error(
          `Invalid Record: expect an array or an object, got ${JSON.stringify(chunk)}`
        );
      }
      if (this.info.records === 0) {
        if (Array.isArray(chunk)) {
          if (this.options.header === true && this.options.columns === void 0) {
            return Error(
              "Undiscoverable Columns: header option requires column option or object records"
            );
          }
        } else if (this.options.columns === void 0) {
          const [err2, columns] = normalize_columns(Object.keys(chunk));
          if (err2) return;
          this.options.columns = columns;
        }
      }
      if (this.info.records === 0) {
        this.bom(push);
        const err2 = this.headers(push);
        if (err2) return err2;
      }
      try {
        if (this.options.on_record) {
          this.options.on_record(chunk, this.info.records);
        }
      } catch (err2) {
        return err2;
      }
      let err, chunk_string;
      if (this.options.eof) {
        [err, chunk_string] = this.stringify(chunk);
        if (err) return err;
        if (chunk_string === void 0) {
          return;
        } else {
          chunk_string = chunk_string + this.options.record_delimiter;
        }
      } else {
        [err, chunk_string] = this.stringify(chunk);
        if (err) return err;
        if (chunk_string === void 0) {
          return;
        } else {
          if (this.options.header || this.info.records) {
            chunk_string = this.options.record_delimiter + chunk_string;
          }
        }
      }
      this.info.records++;
      push(chunk_string);
    },
    stringify: function(chunk, chunkIsHeader = false) {
      if (typeof chunk !== "object") {
        return [void 0, chunk];
      }
      const { columns } = this.options;
      const record = [];
      if (Array.isArray(chunk)) {
        const length = columns ? Math.min(chunk.length, columns.length) : chunk.length;
        for (let i = 0; i < length; i++) {
          const field = chunk[i];
          const [err, value] = this.__cast(field, {
            index: i,
            column: i,
            records: this.info.records,
            header: chunkIsHeader
          });
          if (err) return [err];
          record[i] = [value, field];
        }
      } else {
        for (let i = 0; i < columns.length; i++) {
          const field = get(chunk, columns[i].key);
          const [err, value] = this.__cast(field, {
            index: i,
            column: columns[i].key,
            records: this.info.records,
            header: chunkIsHeader
          });
          if (err) return [err];
          record[i] = [value, field];
        }
      }
      let csvrecord = "";
      for (let i = 0; i < record.length; i++) {
        let options2, err;
        let [value, field] = record[i];
        if (typeof value === "string") {
          options2 = this.options;
        } else if (is_object(value)) {
          options2 = { ...value };
          value = options2.value;
          delete options2.value;
          if (typeof value !== "string" && value !== void 0 && value !== null) {
            if (err)
              return [
                Error(
                  `Invalid Casting Value: returned value must return a string, null or undefined, got ${JSON.stringify(value)}`
                )
              ];
          }
          options2 = { ...this.options, ...options2 };
          [err, options2] = normalize_options(options2);
          if (err !== void 0) {
            return [err];
          }
        } else if (value === void 0 || value === null) {
          options2 = this.options;
        } else {
          return [
            Error(
              `Invalid Casting Value: returned value must return a string, an object, null or undefined, got ${JSON.stringify(value)}`
            )
          ];
        }
        const {
          delimiter,
          escape,
          quote,
          quoted,
          quoted_empty,
          quoted_string,
          quoted_match,
          record_delimiter,
          quote_record_delimiter,
          escape_formulas
        } = options2;
        if ("" === value && "" === field) {
          const quotedMatch = matches_quoted_match(value, quoted_match);
          const shouldQuote = quotedMatch || true === quoted_empty || true === quoted_string && false !== quoted_empty;
          if (shouldQuote === true) {
            value = quote + value + quote;
          }
          csvrecord += value;
        } else if (value) {
          if (typeof value !== "string") {
            return [
              Error(
                `Formatter must return a string, null or undefined, got ${JSON.stringify(value)}`
              )
            ];
          }
          const containsdelimiter = emits_separator(value, [delimiter]);
          const containsQuote = quote !== "" && value.indexOf(quote) >= 0;
          const containsEscape = value.indexOf(escape) >= 0 && escape !== quote;
          const containsRecordDelimiter = emits_separator(value, [
            record_delimiter,
            ...quote_record_delimiter === false ? [] : ["\n", "\r"]
          ]);
          const quotedString = quoted_string && typeof field === "string";
          const quotedMatch = matches_quoted_match(value, quoted_match);
          if (escape_formulas) {
            switch (value[0]) {
              case "-":
                if (typeof field === "number" || typeof field === "bigint") {
                  break;
                }
                value = `'${value}`;
                break;
              case "=":
              case "+":
              case "@":
              case "	":
              case "\r":
              case "\uFF1D":
              // Unicode '='
              case "\uFF0B":
              // Unicode '+'
              case "\uFF0D":
              // Unicode '-'
              case "\uFF20":
                value = `'${value}`;
                break;
            }
          }
          const shouldQuote = containsQuote === true || containsdelimiter || containsRecordDelimiter || quoted || quotedString || quotedMatch;
          if (shouldQuote === true && containsEscape === true) {
            value = value.replaceAll(escape, () => escape + escape);
          }
          if (containsQuote === true) {
            value = value.replaceAll(quote, () => escape + quote);
          }
          if (shouldQuote === true) {
            value = quote + value + quote;
          }
          csvrecord += value;
        } else if (quoted_empty === true || field === "" && quoted_string === true && quoted_empty !== false) {
          csvrecord += quote + quote;
        }
        if (i !== record.length - 1) {
          csvrecord += delimiter;
        }
      }
      return [void 0, csvrecord];
    },
    bom: function(push) {
      if (this.options.bom !== true) {
        return;
      }
      push(bom_utf8);
    },
    headers: function(push) {
      if (this.options.header === false) {
        return;
      }
      if (this.options.columns === void 0) {
        return;
      }
      let err;
      let headers = this.options.columns.map((column) => column.header);
      if (this.options.eof) {
        [err, headers] = this.stringify(headers, true);
        headers += this.options.record_delimiter;
      } else {
        [err, headers] = this.stringify(headers, true);
      }
      if (err) return err;
      if (this.options.header_as_comment) {
        headers = this.options.header_as_comment + " " + headers;
      }
      push(headers);
    },
    __cast: function(value, context) {
      const type = typeof value;
      try {
        if (type === "string") {
          return [void 0, this.options.cast.string(value, context)];
        } else if (type === "bigint") {
          return [void 0, this.options.cast.bigint(value, context)];
        } else if (type === "number") {
          return [void 0, this.options.cast.number(value, context)];
        } else if (type === "boolean") {
          return [void 0, this.options.cast.boolean(value, context)];
        } else if (value instanceof Date) {
          return [void 0, this.options.cast.date(value, context)];
        } else if (type === "object" && value !== null) {
          return [void 0, this.options.cast.object(value, context)];
        } else if (value === null && this.options.cast.null !== void 0) {
          return [void 0, this.options.cast.null(value, context)];
        } else if (value === void 0 && this.options.cast.undefined !== void 0) {
          return [void 0, this.options.cast.undefined(value, context)];
        } else {
          return [void 0, value];
        }
      } catch (err) {
        return [err];
      }
    }
  };
};

// node_modules/csv-stringify/lib/sync.js
var stringify = function(records, opts = {}) {
  const data = [];
  const [err, options] = normalize_options(opts);
  if (err !== void 0) throw err;
  const state = {
    stop: false
  };
  const info = {
    records: 0
  };
  const api = stringifier(options, state, info);
  for (const record of records) {
    const err2 = api.__transform(record, function(record2) {
      data.push(record2);
    });
    if (err2 !== void 0) throw err2;
  }
  if (data.length === 0) {
    api.bom((d) => {
      data.push(d);
    });
    const err2 = api.headers((headers) => {
      data.push(headers);
    });
    if (err2 !== void 0) throw err2;
  }
  return data.join("");
};

// src/report/terminal-text.ts
import { stripVTControlCharacters } from "node:util";
var UNPRINTABLE = new RegExp("[^\\P{Cc}\\n\\t]|\\p{Bidi_Control}", "gu");
var BRACKET_COMMAND = /##(?=\w*\[)/g;
function plainText(text) {
  return stripVTControlCharacters(text).replace(/\r\n?|[\u2028\u2029]/g, "\n").replace(UNPRINTABLE, "").replace(BRACKET_COMMAND, "## ").replace(/^([^\S\n]*):(?=:)/gm, "$1: ");
}
function plainLine(text, longest = 200) {
  const characters = [
    ...plainText(text.slice(0, longest * 20)).replace(/\s+/g, " ").trim()
  ];
  return characters.length > longest ? `${characters.slice(0, longest - 1).join("")}\u2026` : characters.join("");
}
function plainLines(text, most) {
  const lines = plainText(text).split("\n").filter((line) => line.trim() !== "");
  const shown = lines.slice(0, most).map((line) => line.length > 200 ? `${line.slice(0, 199)}\u2026` : line);
  return lines.length > most ? [...shown, "\u2026"] : shown;
}
function printableJson(value) {
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const json = JSON.stringify(value, null, 2).replace(UNPRINTABLE, escaped).replace(/[\u2028\u2029]/g, escaped).replace(BRACKET_COMMAND, `#${escaped("#")}`);
  return `${json}
`;
}

// src/report/csv.ts
var LONGEST_CELL = 2e3;
function csvOf(headings, rows) {
  const textOf2 = (cell) => typeof cell === "object" ? cell.join(" ") : plainLine(String(cell ?? ""), LONGEST_CELL);
  return stringify(
    [headings, ...rows].map((row) => row.map(textOf2)),
    { escape_formulas: true }
  );
}

// src/report/batch.ts
var RESULTS_TABLE = "results.csv";
var BATCH_FILE = "batch.json";
var RESULTS_FOLDER = "results";
var DATASET_TABLE = "dataset.csv";
var ROW_VERDICTS = [
  ...verdictSchema.options,
  "confirmed",
  "refuted",
  "untestable",
  "no-tests",
  "error"
];
var batchRowSchema = object({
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
  // A merge copies this file, so the path must not lead out of the folder.
  result: string().regex(/^(?:results\/\w[\w.-]*\.json)?$/),
  finding: int().nonnegative().optional(),
  bug: string().optional(),
  bug_report: string().optional()
});
var batchSchema = object({
  schemaVersion: literal(1),
  /** A digest of the cases and the settings, which the shards of one batch share. */
  table: string(),
  shard: shardSchema.optional(),
  /** False until every case, or every case of the shard, has its rows. */
  finished: boolean(),
  rows: array(batchRowSchema)
});
function resultsCsv(rows) {
  const columns = batchRowSchema.omit({ bug: true, bug_report: true }).keyof().options;
  return csvOf(
    columns,
    rows.map((row) => columns.map((name) => row[name]))
  );
}
function datasetCsv(rows) {
  const found = rows.filter(isProof).flatMap((row) => {
    const test = [row.test_file, row.test_name].filter(Boolean).join("::");
    return row.commits.map((commit) => [
      row.repo,
      row.bug ?? row.case,
      test,
      row.bug_report,
      row.fix,
      commit
    ]);
  });
  return csvOf(["project", "bug", "test_name", "bug_report", "BFC", "BIC"], found);
}
function isProof({ verdict, complete }) {
  return complete && (verdict === "culprit" || verdict === "confirmed");
}
function batchSummary({ rows }) {
  const tally2 = /* @__PURE__ */ new Map();
  for (const { verdict } of rows) tally2.set(verdict, (tally2.get(verdict) ?? 0) + 1);
  const verdicts = [...tally2].map(([verdict, amount]) => `${amount} ${verdict}`).join(", ");
  const cases = counted(new Set(rows.map((row) => row.case)).size, "case");
  return verdicts ? `${cases}: ${verdicts}` : cases;
}

// src/storage/batch-files.ts
import { existsSync } from "node:fs";
import { dirname as dirname2, join } from "node:path";

// src/storage/user-files.ts
import { randomUUID } from "node:crypto";
import { createReadStream, statSync } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
var LARGEST_JSON_BYTES = 400 * 1024 * 1024;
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
  throw new UsageError(
    `${path} is larger than ${largestBytes / 2 ** 20} MiB.`,
    "Split the work into smaller parts."
  );
}
async function makeOutputFolder(folder) {
  await mkdir(folder, { recursive: true }).catch((error) => {
    throw writeError(folder, error);
  });
}
async function writeOutput(path, content) {
  await makeOutputFolder(dirname(path));
  const draft = `${path}.${randomUUID()}.tmp`;
  try {
    await writeFile(draft, content);
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw writeError(path, error);
  }
}
function isFolder(path) {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
function writeError(path, error) {
  if (error.code === "ENOSPC") {
    return new MachineError(
      `The disk is full, so ${path} was not written. Free some space and run this again.`
    );
  }
  return new UsageError(
    `Cannot write ${path}: ${messageOf(error)}.`,
    "Choose a folder that you can write to."
  );
}
function decodeText(bytes, source) {
  const [first, second] = bytes;
  if (first === 255 && second === 254 || first && second === 0)
    return new TextDecoder("utf-16le").decode(bytes);
  if (first === 254 && second === 255 || first === 0 && second)
    return new TextDecoder("utf-16be").decode(bytes);
  if (bytes.includes(0)) {
    throw new UsageError(
      `${source} is not a text file.`,
      "If it is a workbook, save it as CSV; if a document, as plain text."
    );
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

// src/storage/stored-json.ts
async function readJson(path) {
  const bytes = await readInput(path, LARGEST_JSON_BYTES);
  try {
    return JSON.parse(new TextDecoder(bytes[0] === 255 ? "utf-16le" : "utf-8").decode(bytes));
  } catch (error) {
    throw new UsageError(`${path} is not JSON: ${messageOf(error)}.`, "Write it again with --json.");
  }
}
function kindOf({ source, content }) {
  const has = (key) => typeof content === "object" && content !== null && key in content;
  if (has("findings")) return "result";
  if (has("planned")) return "survey";
  if (has("rows")) return "batch";
  throw new UsageError(
    `${source} is not the output of find, survey or batch.`,
    "Name a file that one of them wrote."
  );
}
function checked(parts, schema) {
  return parts.map(({ source, content }) => {
    const parsed = schema.safeParse(content);
    if (parsed.success) return { source, content: parsed.data };
    const [issue] = parsed.error.issues;
    throw new UsageError(
      `${source} is damaged at \`${issue?.path.join(".")}\`: ${issue?.message}.`,
      "Write it again with this version of firstfail."
    );
  });
}
function checkedOne(part, schema) {
  return checked([part], schema)[0].content;
}

// src/storage/batch-files.ts
async function writeBatch(out, batch2) {
  await writeOutput(join(out, BATCH_FILE), `${JSON.stringify(batch2, null, 2)}
`);
  await writeOutput(join(out, RESULTS_TABLE), resultsCsv(batch2.rows));
  await writeOutput(join(out, DATASET_TABLE), datasetCsv(batch2.rows));
}
async function readBatch(path) {
  const folder = isFolder(path) || !existsSync(path) ? path : dirname2(path);
  const source = join(folder, BATCH_FILE);
  if (!existsSync(source)) {
    throw new UsageError(`${folder} holds no ${BATCH_FILE}.`, "Name the --out folder of `firstfail batch`.");
  }
  const cases = /* @__PURE__ */ new Map();
  for (const row of checkedOne({ source, content: await readJson(source) }, batchSchema).rows) {
    const known = cases.get(row.case) ?? { rows: [] };
    cases.set(row.case, known);
    known.rows.push(row);
    const kept = join(folder, row.result);
    if (row.result)
      known.result ??= checkedOne({ source: kept, content: await readJson(kept) }, resultSchema);
  }
  return [...cases.values()];
}

// node_modules/csv-parse/lib/api/CsvError.js
var CsvError2 = class _CsvError extends Error {
  constructor(code, message, options, ...contexts) {
    if (Array.isArray(message)) message = message.join(" ").trim();
    super(message);
    if (Error.captureStackTrace !== void 0) {
      Error.captureStackTrace(this, _CsvError);
    }
    this.code = code;
    for (const context of contexts) {
      for (const key in context) {
        const value = context[key];
        this[key] = Buffer.isBuffer(value) ? value.toString(options.encoding) : value == null ? value : JSON.parse(JSON.stringify(value));
      }
    }
  }
};

// node_modules/csv-parse/lib/utils/is_object.js
var is_object2 = function(obj) {
  return typeof obj === "object" && obj !== null && !Array.isArray(obj);
};

// node_modules/csv-parse/lib/api/normalize_columns_array.js
var normalize_columns_array = function(columns) {
  const normalizedColumns = [];
  for (let i = 0, l = columns.length; i < l; i++) {
    const column = columns[i];
    if (column === void 0 || column === null || column === false) {
      normalizedColumns[i] = { disabled: true };
    } else if (typeof column === "string" || typeof column === "number") {
      normalizedColumns[i] = { name: `${column}` };
    } else if (is_object2(column)) {
      if (typeof column.name !== "string") {
        throw new CsvError2("CSV_OPTION_COLUMNS_MISSING_NAME", [
          "Option columns missing name:",
          `property "name" is required at position ${i}`,
          "when column is an object literal"
        ]);
      }
      normalizedColumns[i] = column;
    } else {
      throw new CsvError2("CSV_INVALID_COLUMN_DEFINITION", [
        "Invalid column definition:",
        "expect a string or a literal object,",
        `got ${JSON.stringify(column)} at position ${i}`
      ]);
    }
  }
  return normalizedColumns;
};

// node_modules/csv-parse/lib/utils/ResizeableBuffer.js
var ResizeableBuffer = class {
  constructor(size = 100) {
    this.size = size;
    this.length = 0;
    this.buf = Buffer.allocUnsafe(size);
  }
  prepend(val) {
    if (Buffer.isBuffer(val)) {
      const length = this.length + val.length;
      if (length >= this.size) {
        this.resize();
        if (length >= this.size) {
          throw Error("INVALID_BUFFER_STATE");
        }
      }
      const buf = this.buf;
      this.buf = Buffer.allocUnsafe(this.size);
      val.copy(this.buf, 0);
      buf.copy(this.buf, val.length);
      this.length += val.length;
    } else {
      const length = this.length++;
      if (length === this.size) {
        this.resize();
      }
      const buf = this.clone();
      this.buf[0] = val;
      buf.copy(this.buf, 1, 0, length);
    }
  }
  append(val) {
    const length = this.length++;
    if (length === this.size) {
      this.resize();
    }
    this.buf[length] = val;
  }
  clone() {
    return Buffer.from(this.buf.slice(0, this.length));
  }
  resize() {
    const length = this.length;
    this.size = this.size * 2;
    const buf = Buffer.allocUnsafe(this.size);
    this.buf.copy(buf, 0, 0, length);
    this.buf = buf;
  }
  toString(encoding) {
    if (encoding) {
      return this.buf.toString(encoding, 0, this.length);
    } else {
      return Uint8Array.prototype.slice.call(this.buf.slice(0, this.length));
    }
  }
  toJSON() {
    return this.toString("utf8");
  }
  reset() {
    this.length = 0;
  }
};
var ResizeableBuffer_default = ResizeableBuffer;

// node_modules/csv-parse/lib/api/init_state.js
var init_state = function(options) {
  const timchars = [
    // Basic Latin
    32,
    // [Space](https://www.fileformat.info/info/unicode/char/0020/index.htm)
    9,
    // [CHARACTER TABULATION (HT)](https://www.fileformat.info/info/unicode/char/0009/index.htm)
    10,
    // [LINE FEED (LF)](https://www.fileformat.info/info/unicode/char/000a/index.htm)
    13,
    // [CARRIAGE RETURN (CR)](https://www.fileformat.info/info/unicode/char/000d/index.htm)
    12,
    // [FORM FEED (FF)](https://www.fileformat.info/info/unicode/char/000c/index.htm)
    11,
    // [LINE TABULATION (VT)](https://www.fileformat.info/info/unicode/char/000b/index.htm)
    // Latin-1 Supplement
    160,
    // [NO-BREAK SPACE (NBSP)](https://www.fileformat.info/info/unicode/char/00a0/index.htm)
    // Ogham
    5760,
    // [OGHAM SPACE MARK](https://www.fileformat.info/info/unicode/char/1680/index.htm)
    // General Punctuation
    8192,
    // [EN QUAD](https://www.fileformat.info/info/unicode/char/2000/index.htm)
    8193,
    // [EM QUAD](https://www.fileformat.info/info/unicode/char/2001/index.htm)
    8194,
    // [EN SPACE](https://www.fileformat.info/info/unicode/char/2002/index.htm)
    8195,
    // [EM SPACE](https://www.fileformat.info/info/unicode/char/2003/index.htm)
    8196,
    // [THREE-PER-EM SPACE](https://www.fileformat.info/info/unicode/char/2004/index.htm)
    8197,
    // [FOUR-PER-EM SPACE](https://www.fileformat.info/info/unicode/char/2005/index.htm)
    8198,
    // [SIX-PER-EM SPACE](https://www.fileformat.info/info/unicode/char/2006/index.htm)
    8199,
    // [FIGURE SPACE](https://www.fileformat.info/info/unicode/char/2007/index.htm)
    8200,
    // [PUNCTUATION SPACE](https://www.fileformat.info/info/unicode/char/2008/index.htm)
    8201,
    // [THIN SPACE](https://www.fileformat.info/info/unicode/char/2009/index.htm)
    8202,
    // [HAIR SPACE](https://www.fileformat.info/info/unicode/char/200a/index.htm)
    8232,
    // [LINE SEPARATOR](https://www.fileformat.info/info/unicode/char/2028/index.htm)
    8233,
    // [PARAGRAPH SEPARATOR](https://www.fileformat.info/info/unicode/char/2029/index.htm)
    8239,
    // [NARROW NO-BREAK SPACE (NNBSP)](https://www.fileformat.info/info/unicode/char/202f/index.htm)
    8287,
    // [MEDIUM MATHEMATICAL SPACE (MMSP)](https://www.fileformat.info/info/unicode/char/205f/index.htm)
    12288,
    // [IDEOGRAPHIC SPACE](https://www.fileformat.info/info/unicode/char/3000/index.htm)
    65279
    // [ZERO WIDTH NO-BREAK SPACE (BOM)](https://www.fileformat.info/info/unicode/char/feff/index.htm)
  ].reduce((acc, codepoint) => {
    const encoded = Buffer.from(
      String.fromCharCode(codepoint),
      options.encoding
    );
    if (codepoint !== 63 && encoded.length === 1 && encoded[0] === 63) {
      return acc;
    }
    acc.push(encoded);
    return acc;
  }, []);
  const timcharFirstBytes = new Uint8Array(256);
  for (const t of timchars) timcharFirstBytes[t[0]] = 1;
  return {
    bomSkipped: false,
    bufBytesStart: 0,
    castField: options.cast_function,
    commenting: false,
    delimiterBufPrevious: void 0,
    delimiterDiscovered: false,
    // Current error encountered by a record
    error: void 0,
    enabled: options.from_line === 1,
    escaping: false,
    escapeIsQuote: Buffer.isBuffer(options.escape) && Buffer.isBuffer(options.quote) && Buffer.compare(options.escape, options.quote) === 0,
    // columns can be `false`, `true`, `Array`
    expectedRecordLength: Array.isArray(options.columns) ? options.columns.length : void 0,
    field: new ResizeableBuffer_default(20),
    firstLineToHeaders: options.cast_first_line_to_header,
    needMoreDataSize: Math.max(
      // Skip if the remaining buffer smaller than comment
      options.comment !== null ? options.comment.length : 0,
      ...options.delimiter ? options.delimiter.map((delimiter) => delimiter.length) : [],
      // Auto discovery of delimiter is limited to 1 character
      options.delimiter_auto ? 1 : 0,
      // Skip if the remaining buffer can be escape sequence
      options.quote !== null ? options.quote.length : 0,
      ...timchars.map((t) => t.length)
    ),
    previousBuf: void 0,
    quoting: false,
    stop: false,
    rawBuffer: new ResizeableBuffer_default(100),
    record: [],
    recordHasError: false,
    record_length: 0,
    recordDelimiterMaxLength: options.record_delimiter.length === 0 ? 0 : Math.max(...options.record_delimiter.map((v) => v.length)),
    trimChars: [
      Buffer.from(" ", options.encoding)[0],
      Buffer.from("	", options.encoding)[0]
    ],
    wasQuoting: false,
    wasRowDelimiter: false,
    timchars,
    timcharFirstBytes
  };
};

// node_modules/csv-parse/lib/utils/underscore.js
var underscore2 = function(str) {
  return str.replace(/([A-Z])/g, function(_, match) {
    return "_" + match.toLowerCase();
  });
};

// node_modules/csv-parse/lib/api/normalize_options.js
var normalize_options2 = function(opts) {
  const options = {};
  for (const opt in opts) {
    options[underscore2(opt)] = opts[opt];
  }
  if (options.encoding === void 0 || options.encoding === true) {
    options.encoding = "utf8";
  } else if (options.encoding === null || options.encoding === false) {
    options.encoding = null;
  } else if (typeof options.encoding !== "string" && options.encoding !== null) {
    throw new CsvError2(
      "CSV_INVALID_OPTION_ENCODING",
      [
        "Invalid option encoding:",
        "encoding must be a string or null to return a buffer,",
        `got ${JSON.stringify(options.encoding)}`
      ],
      options
    );
  }
  if (options.bom === void 0 || options.bom === null || options.bom === false) {
    options.bom = false;
  } else if (options.bom !== true) {
    throw new CsvError2(
      "CSV_INVALID_OPTION_BOM",
      [
        "Invalid option bom:",
        "bom must be true,",
        `got ${JSON.stringify(options.bom)}`
      ],
      options
    );
  }
  options.cast_function = null;
  if (options.cast === void 0 || options.cast === null || options.cast === false || options.cast === "") {
    options.cast = void 0;
  } else if (typeof options.cast === "function") {
    options.cast_function = options.cast;
    options.cast = true;
  } else if (options.cast !== true) {
    throw new CsvError2(
      "CSV_INVALID_OPTION_CAST",
      [
        "Invalid option cast:",
        "cast must be true or a function,",
        `got ${JSON.stringify(options.cast)}`
      ],
      options
    );
  }
  if (options.cast_date === void 0 || options.cast_date === null || options.cast_date === false || options.cast_date === "") {
    options.cast_date = false;
  } else if (options.cast_date === true) {
    options.cast_date = function(value) {
      const date = Date.parse(value);
      return !isNaN(date) ? new Date(date) : value;
    };
  } else if (typeof options.cast_date !== "function") {
    throw new CsvError2(
      "CSV_INVALID_OPTION_CAST_DATE",
      [
        "Invalid option cast_date:",
        "cast_date must be true or a function,",
        `got ${JSON.stringify(options.cast_date)}`
      ],
      options
    );
  }
  options.cast_first_line_to_header = void 0;
  if (options.columns === true) {
    options.cast_first_line_to_header = void 0;
  } else if (typeof options.columns === "function") {
    options.cast_first_line_to_header = options.columns;
    options.columns = true;
  } else if (Array.isArray(options.columns)) {
    options.columns = normalize_columns_array(options.columns);
  } else if (options.columns === void 0 || options.columns === null || options.columns === false) {
    options.columns = false;
  } else {
    throw new CsvError2(
      "CSV_INVALID_OPTION_COLUMNS",
      [
        "Invalid option columns:",
        "expect an array, a function or true,",
        `got ${JSON.stringify(options.columns)}`
      ],
      options
    );
  }
  if (options.group_columns_by_name === void 0 || options.group_columns_by_name === null || options.group_columns_by_name === false) {
    options.group_columns_by_name = false;
  } else if (options.group_columns_by_name !== true) {
    throw new CsvError2(
      "CSV_INVALID_OPTION_GROUP_COLUMNS_BY_NAME",
      [
        "Invalid option group_columns_by_name:",
        "expect an boolean,",
        `got ${JSON.stringify(options.group_columns_by_name)}`
      ],
      options
    );
  } else if (options.columns === false) {
    throw new CsvError2(
      "CSV_INVALID_OPTION_GROUP_COLUMNS_BY_NAME",
      [
        "Invalid option group_columns_by_name:",
        "the `columns` mode must be activated."
      ],
      options
    );
  }
  if (options.comment === void 0 || options.comment === null || options.comment === false || options.comment === "") {
    options.comment = null;
  } else {
    if (typeof options.comment === "string") {
      options.comment = Buffer.from(options.comment, options.encoding);
    }
    if (!Buffer.isBuffer(options.comment)) {
      throw new CsvError2(
        "CSV_INVALID_OPTION_COMMENT",
        [
          "Invalid option comment:",
          "comment must be a buffer or a string,",
          `got ${JSON.stringify(options.comment)}`
        ],
        options
      );
    }
  }
  if (options.comment_no_infix === void 0 || options.comment_no_infix === null || options.comment_no_infix === false) {
    options.comment_no_infix = false;
  } else if (options.comment_no_infix !== true) {
    throw new CsvError2(
      "CSV_INVALID_OPTION_COMMENT",
      [
        "Invalid option comment_no_infix:",
        "value must be a boolean,",
        `got ${JSON.stringify(options.comment_no_infix)}`
      ],
      options
    );
  }
  if (options.delimiter_auto === void 0 || options.delimiter_auto === null || options.delimiter_auto === false) {
    options.delimiter_auto = false;
  } else if (options.delimiter_auto === true) {
    options.delimiter_auto = {};
  } else if (!is_object2(options.delimiter_auto)) {
    throw new CsvError2(
      "CSV_INVALID_OPTION_DELIMITER_AUTO",
      [
        "Invalid option delimiter_auto:",
        "delimiter_auto must be a boolean or a configuration object,",
        `got ${JSON.stringify(options.delimiter_auto)}`
      ],
      options
    );
  }
  if (options.delimiter_auto) {
    if (options.delimiter_auto.preferred === void 0)
      options.delimiter_auto.preferred = {
        [",".charCodeAt(0)]: 1.8,
        ["	".charCodeAt(0)]: 1.8,
        [";".charCodeAt(0)]: 1.6,
        [" ".charCodeAt(0)]: 1.6,
        [":".charCodeAt(0)]: 1.5,
        [".".charCodeAt(0)]: 1.4,
        ["/".charCodeAt(0)]: 1.4
      };
    else if (!is_object2(options.delimiter_auto.preferred)) {
      throw new CsvError2(
        "CSV_INVALID_OPTION_DELIMITER_AUTO",
        [
          "Invalid option delimiter_auto:",
          "preferred must be an object,",
          `got ${JSON.stringify(options.delimiter_auto.preferred)}`
        ],
        options
      );
    }
    if (options.delimiter_auto.score === void 0)
      options.delimiter_auto.score = (info, options2) => {
        return (info.total - info.std) * (options2.preferred[info.char_code] || 1);
      };
    else if (typeof options.delimiter_auto.score !== "function") {
      throw new CsvError2(
        "CSV_INVALID_OPTION_DELIMITER_AUTO",
        [
          "Invalid option delimiter_auto:",
          "score must be a function,",
          `got ${JSON.stringify(options.delimiter_auto.score)}`
        ],
        options
      );
    }
    if (options.delimiter_auto.size === void 0)
      options.delimiter_auto.size = 2048;
    else if (typeof options.delimiter_auto.size !== "number") {
      throw new CsvError2(
        "CSV_INVALID_OPTION_DELIMITER_AUTO",
        [
          "Invalid option delimiter_auto:",
          "size must be a number,",
          `got ${JSON.stringify(options.delimiter_auto.size)}`
        ],
        options
      );
    }
  }
  const delimiter_json = JSON.stringify(options.delimiter);
  if (options.delimiter_auto !== false) {
    options.delimiter = [];
  }
  if (!Array.isArray(options.delimiter)) {
    if (options.delimiter === void 0 || options.delimiter === null || options.delimiter === false) {
      options.delimiter = Buffer.from(",", options.encoding);
    }
    options.delimiter = [options.delimiter];
  }
  options.delimiter = options.delimiter.map(function(delimiter) {
    if (typeof delimiter === "string") {
      delimiter = Buffer.from(delimiter, options.encoding);
    }
    if (!Buffer.isBuffer(delimiter) || delimiter.length === 0) {
      throw new CsvError2(
        "CSV_INVALID_OPTION_DELIMITER",
        [
          "Invalid option delimiter:",
          "delimiter must be a non empty string or buffer or array of string|buffer,",
          `got ${delimiter_json}`
        ],
        options
      );
    }
    return delimiter;
  });
  if (options.escape === void 0 || options.escape === true) {
    options.escape = Buffer.from('"', options.encoding);
  } else if (typeof options.escape === "string") {
    options.escape = Buffer.from(options.escape, options.encoding);
  } else if (options.escape === null || options.escape === false) {
    options.escape = null;
  }
  if (options.escape !== null) {
    if (!Buffer.isBuffer(options.escape)) {
      throw new Error(
        `Invalid Option: escape must be a buffer, a string or a boolean, got ${JSON.stringify(options.escape)}`
      );
    }
  }
  if (options.from === void 0 || options.from === null) {
    options.from = 1;
  } else {
    if (typeof options.from === "string" && /\d+/.test(options.from)) {
      options.from = parseInt(options.from);
    }
    if (Number.isInteger(options.from)) {
      if (options.from < 0) {
        throw new Error(
          `Invalid Option: from must be a positive integer, got ${JSON.stringify(opts.from)}`
        );
      }
    } else {
      throw new Error(
        `Invalid Option: from must be an integer, got ${JSON.stringify(options.from)}`
      );
    }
  }
  if (options.from_line === void 0 || options.from_line === null) {
    options.from_line = 1;
  } else {
    if (typeof options.from_line === "string" && /\d+/.test(options.from_line)) {
      options.from_line = parseInt(options.from_line);
    }
    if (Number.isInteger(options.from_line)) {
      if (options.from_line <= 0) {
        throw new Error(
          `Invalid Option: from_line must be a positive integer greater than 0, got ${JSON.stringify(opts.from_line)}`
        );
      }
    } else {
      throw new Error(
        `Invalid Option: from_line must be an integer, got ${JSON.stringify(opts.from_line)}`
      );
    }
  }
  if (options.ignore_last_delimiters === void 0 || options.ignore_last_delimiters === null) {
    options.ignore_last_delimiters = false;
  } else if (typeof options.ignore_last_delimiters === "number") {
    options.ignore_last_delimiters = Math.floor(options.ignore_last_delimiters);
    if (options.ignore_last_delimiters === 0) {
      options.ignore_last_delimiters = false;
    }
  } else if (typeof options.ignore_last_delimiters !== "boolean") {
    throw new CsvError2(
      "CSV_INVALID_OPTION_IGNORE_LAST_DELIMITERS",
      [
        "Invalid option `ignore_last_delimiters`:",
        "the value must be a boolean value or an integer,",
        `got ${JSON.stringify(options.ignore_last_delimiters)}`
      ],
      options
    );
  }
  if (options.ignore_last_delimiters === true && options.columns === false) {
    throw new CsvError2(
      "CSV_IGNORE_LAST_DELIMITERS_REQUIRES_COLUMNS",
      [
        "The option `ignore_last_delimiters`",
        "requires the activation of the `columns` option"
      ],
      options
    );
  }
  if (options.info === void 0 || options.info === null || options.info === false) {
    options.info = false;
  } else if (options.info !== true) {
    throw new Error(
      `Invalid Option: info must be true, got ${JSON.stringify(options.info)}`
    );
  }
  if (options.max_record_size === void 0 || options.max_record_size === null || options.max_record_size === false) {
    options.max_record_size = 0;
  } else if (Number.isInteger(options.max_record_size) && options.max_record_size >= 0) {
  } else if (typeof options.max_record_size === "string" && /\d+/.test(options.max_record_size)) {
    options.max_record_size = parseInt(options.max_record_size);
  } else {
    throw new Error(
      `Invalid Option: max_record_size must be a positive integer, got ${JSON.stringify(options.max_record_size)}`
    );
  }
  if (options.objname === void 0 || options.objname === null || options.objname === false) {
    options.objname = void 0;
  } else if (Buffer.isBuffer(options.objname)) {
    if (options.objname.length === 0) {
      throw new Error(`Invalid Option: objname must be a non empty buffer`);
    }
    if (options.encoding === null) {
    } else {
      options.objname = options.objname.toString(options.encoding);
    }
  } else if (typeof options.objname === "string") {
    if (options.objname.length === 0) {
      throw new Error(`Invalid Option: objname must be a non empty string`);
    }
  } else if (typeof options.objname === "number") {
  } else {
    throw new Error(
      `Invalid Option: objname must be a string or a buffer, got ${options.objname}`
    );
  }
  if (options.objname !== void 0) {
    if (typeof options.objname === "number") {
      if (options.columns !== false) {
        throw Error(
          "Invalid Option: objname index cannot be combined with columns or be defined as a field"
        );
      }
    } else {
      if (options.columns === false) {
        throw Error(
          "Invalid Option: objname field must be combined with columns or be defined as an index"
        );
      }
    }
  }
  if (options.on_record === void 0 || options.on_record === null) {
    options.on_record = void 0;
  } else if (typeof options.on_record !== "function") {
    throw new CsvError2(
      "CSV_INVALID_OPTION_ON_RECORD",
      [
        "Invalid option `on_record`:",
        "expect a function,",
        `got ${JSON.stringify(options.on_record)}`
      ],
      options
    );
  }
  if (options.on_skip !== void 0 && options.on_skip !== null && typeof options.on_skip !== "function") {
    throw new Error(
      `Invalid Option: on_skip must be a function, got ${JSON.stringify(options.on_skip)}`
    );
  }
  if (options.quote === null || options.quote === false || options.quote === "") {
    options.quote = null;
  } else {
    if (options.quote === void 0 || options.quote === true) {
      options.quote = Buffer.from('"', options.encoding);
    } else if (typeof options.quote === "string") {
      options.quote = Buffer.from(options.quote, options.encoding);
    }
    if (!Buffer.isBuffer(options.quote)) {
      throw new Error(
        `Invalid Option: quote must be a buffer or a string, got ${JSON.stringify(options.quote)}`
      );
    }
  }
  if (options.raw === void 0 || options.raw === null || options.raw === false) {
    options.raw = false;
  } else if (options.raw !== true) {
    throw new Error(
      `Invalid Option: raw must be true, got ${JSON.stringify(options.raw)}`
    );
  }
  if (options.record_delimiter === void 0) {
    options.record_delimiter = [];
  } else if (typeof options.record_delimiter === "string" || Buffer.isBuffer(options.record_delimiter)) {
    if (options.record_delimiter.length === 0) {
      throw new CsvError2(
        "CSV_INVALID_OPTION_RECORD_DELIMITER",
        [
          "Invalid option `record_delimiter`:",
          "value must be a non empty string or buffer,",
          `got ${JSON.stringify(options.record_delimiter)}`
        ],
        options
      );
    }
    options.record_delimiter = [options.record_delimiter];
  } else if (!Array.isArray(options.record_delimiter)) {
    throw new CsvError2(
      "CSV_INVALID_OPTION_RECORD_DELIMITER",
      [
        "Invalid option `record_delimiter`:",
        "value must be a string, a buffer or array of string|buffer,",
        `got ${JSON.stringify(options.record_delimiter)}`
      ],
      options
    );
  }
  options.record_delimiter = options.record_delimiter.map(function(rd, i) {
    if (typeof rd !== "string" && !Buffer.isBuffer(rd)) {
      throw new CsvError2(
        "CSV_INVALID_OPTION_RECORD_DELIMITER",
        [
          "Invalid option `record_delimiter`:",
          "value must be a string, a buffer or array of string|buffer",
          `at index ${i},`,
          `got ${JSON.stringify(rd)}`
        ],
        options
      );
    } else if (rd.length === 0) {
      throw new CsvError2(
        "CSV_INVALID_OPTION_RECORD_DELIMITER",
        [
          "Invalid option `record_delimiter`:",
          "value must be a non empty string or buffer",
          `at index ${i},`,
          `got ${JSON.stringify(rd)}`
        ],
        options
      );
    }
    if (typeof rd === "string") {
      rd = Buffer.from(rd, options.encoding);
    }
    return rd;
  });
  if (typeof options.relax_column_count === "boolean") {
  } else if (options.relax_column_count === void 0 || options.relax_column_count === null) {
    options.relax_column_count = false;
  } else {
    throw new Error(
      `Invalid Option: relax_column_count must be a boolean, got ${JSON.stringify(options.relax_column_count)}`
    );
  }
  if (typeof options.relax_column_count_less === "boolean") {
  } else if (options.relax_column_count_less === void 0 || options.relax_column_count_less === null) {
    options.relax_column_count_less = false;
  } else {
    throw new Error(
      `Invalid Option: relax_column_count_less must be a boolean, got ${JSON.stringify(options.relax_column_count_less)}`
    );
  }
  if (typeof options.relax_column_count_more === "boolean") {
  } else if (options.relax_column_count_more === void 0 || options.relax_column_count_more === null) {
    options.relax_column_count_more = false;
  } else {
    throw new Error(
      `Invalid Option: relax_column_count_more must be a boolean, got ${JSON.stringify(options.relax_column_count_more)}`
    );
  }
  if (typeof options.relax_quotes === "boolean") {
  } else if (options.relax_quotes === void 0 || options.relax_quotes === null) {
    options.relax_quotes = false;
  } else {
    throw new Error(
      `Invalid Option: relax_quotes must be a boolean, got ${JSON.stringify(options.relax_quotes)}`
    );
  }
  if (typeof options.skip_empty_lines === "boolean") {
  } else if (options.skip_empty_lines === void 0 || options.skip_empty_lines === null) {
    options.skip_empty_lines = false;
  } else {
    throw new Error(
      `Invalid Option: skip_empty_lines must be a boolean, got ${JSON.stringify(options.skip_empty_lines)}`
    );
  }
  if (typeof options.skip_records_with_empty_values === "boolean") {
  } else if (options.skip_records_with_empty_values === void 0 || options.skip_records_with_empty_values === null) {
    options.skip_records_with_empty_values = false;
  } else {
    throw new Error(
      `Invalid Option: skip_records_with_empty_values must be a boolean, got ${JSON.stringify(options.skip_records_with_empty_values)}`
    );
  }
  if (typeof options.skip_records_with_error === "boolean") {
  } else if (options.skip_records_with_error === void 0 || options.skip_records_with_error === null) {
    options.skip_records_with_error = false;
  } else {
    throw new Error(
      `Invalid Option: skip_records_with_error must be a boolean, got ${JSON.stringify(options.skip_records_with_error)}`
    );
  }
  if (options.rtrim === void 0 || options.rtrim === null || options.rtrim === false) {
    options.rtrim = false;
  } else if (options.rtrim !== true) {
    throw new Error(
      `Invalid Option: rtrim must be a boolean, got ${JSON.stringify(options.rtrim)}`
    );
  }
  if (options.ltrim === void 0 || options.ltrim === null || options.ltrim === false) {
    options.ltrim = false;
  } else if (options.ltrim !== true) {
    throw new Error(
      `Invalid Option: ltrim must be a boolean, got ${JSON.stringify(options.ltrim)}`
    );
  }
  if (options.trim === void 0 || options.trim === null || options.trim === false) {
    options.trim = false;
  } else if (options.trim !== true) {
    throw new Error(
      `Invalid Option: trim must be a boolean, got ${JSON.stringify(options.trim)}`
    );
  }
  if (options.trim === true && opts.ltrim !== false) {
    options.ltrim = true;
  } else if (options.ltrim !== true) {
    options.ltrim = false;
  }
  if (options.trim === true && opts.rtrim !== false) {
    options.rtrim = true;
  } else if (options.rtrim !== true) {
    options.rtrim = false;
  }
  if (options.to === void 0 || options.to === null) {
    options.to = -1;
  } else if (options.to !== -1) {
    if (typeof options.to === "string" && /\d+/.test(options.to)) {
      options.to = parseInt(options.to);
    }
    if (Number.isInteger(options.to)) {
      if (options.to <= 0) {
        throw new Error(
          `Invalid Option: to must be a positive integer greater than 0, got ${JSON.stringify(opts.to)}`
        );
      }
    } else {
      throw new Error(
        `Invalid Option: to must be an integer, got ${JSON.stringify(opts.to)}`
      );
    }
  }
  if (options.to_line === void 0 || options.to_line === null) {
    options.to_line = -1;
  } else if (options.to_line !== -1) {
    if (typeof options.to_line === "string" && /\d+/.test(options.to_line)) {
      options.to_line = parseInt(options.to_line);
    }
    if (Number.isInteger(options.to_line)) {
      if (options.to_line <= 0) {
        throw new Error(
          `Invalid Option: to_line must be a positive integer greater than 0, got ${JSON.stringify(opts.to_line)}`
        );
      }
    } else {
      throw new Error(
        `Invalid Option: to_line must be an integer, got ${JSON.stringify(opts.to_line)}`
      );
    }
  }
  return options;
};

// node_modules/csv-parse/lib/utils/delimiter_discover.js
var delimiter_discover = function(records, options) {
  if (!options) {
    ({ delimiter_auto: options } = normalize_options2({ delimiter_auto: true }));
  }
  if (typeof records === "string") {
    records = Buffer.from(records);
  }
  if (Buffer.isBuffer(records)) {
    records = ((data) => {
      const records2 = [];
      const parser = transform({ delimiter: [] });
      const push = (record) => records2.push(record);
      const close = () => {
      };
      const error = parser.parse(data, true, push, close);
      if (error !== void 0) throw error;
      return records2;
    })(records);
  }
  const info = Array(127).fill().map(() => ({ lines: [] }));
  records.map(([record], line) => {
    for (let i = 0, l = record.length; i < l; i++) {
      const code = record.charCodeAt(i);
      if (info[code].lines[line] === void 0) info[code].lines[line] = 0;
      info[code].lines[line]++;
    }
  });
  info.map((info2, i) => {
    info2.char_code = i;
    info2.std = std(info2.lines);
    info2.total = info2.lines.reduce((acc, val) => acc + val, 0);
    info2.preferred = !!options.preferred[i];
    info2.score = options.score(info2, options);
  });
  const result = info.reduce(
    (acc, info2) => acc.score > info2.score ? acc : info2,
    {}
  );
  return String.fromCharCode(result.char_code);
};
var std = function(array2) {
  const n = array2.length;
  if (n === 0) return 0;
  const mean2 = array2.reduce((a, b) => a + b) / n;
  return Math.sqrt(
    array2.map((x) => Math.pow(x - mean2, 2)).reduce((a, b) => a + b) / n
  );
};

// node_modules/csv-parse/lib/api/index.js
var isRecordEmpty = function(record) {
  return record.every(
    (field) => field == null || field.toString && field.toString().trim() === ""
  );
};
var cr = 13;
var nl = 10;
var boms = {
  // Note, the following are equals:
  // Buffer.from("\ufeff")
  // Buffer.from([239, 187, 191])
  // Buffer.from('EFBBBF', 'hex')
  utf8: Buffer.from([239, 187, 191]),
  // Note, the following are equals:
  // Buffer.from "\ufeff", 'utf16le
  // Buffer.from([255, 254])
  utf16le: Buffer.from([255, 254])
};
var transform = function(original_options = {}) {
  const info = {
    bytes: 0,
    bytes_records: 0,
    comment_lines: 0,
    empty_lines: 0,
    invalid_field_length: 0,
    lines: 1,
    records: 0
  };
  const options = normalize_options2(original_options);
  return {
    info,
    original_options,
    options,
    state: init_state(options),
    __needMoreData: function(i, bufLen, end) {
      if (end) return false;
      const { encoding, escape, quote } = this.options;
      const { quoting, needMoreDataSize, recordDelimiterMaxLength } = this.state;
      const numOfCharLeft = bufLen - i - 1;
      const requiredLength = Math.max(
        needMoreDataSize,
        // Skip if the remaining buffer smaller than record delimiter
        // If "record_delimiter" is yet to be discovered:
        // 1. It is equals to `[]` and "recordDelimiterMaxLength" equals `0`
        // 2. We set the length to windows line ending in the current encoding
        // Note, that encoding is known from user or bom discovery at that point
        // recordDelimiterMaxLength,
        recordDelimiterMaxLength === 0 ? Buffer.from("\r\n", encoding).length : recordDelimiterMaxLength,
        // Skip if remaining buffer can be an escaped quote
        quoting ? (escape === null ? 0 : escape.length) + quote.length : 0,
        // Skip if remaining buffer can be record delimiter following the closing quote
        quoting ? quote.length + recordDelimiterMaxLength : 0
      );
      return numOfCharLeft < requiredLength;
    },
    // Central parser implementation
    parse: function(nextBuf, end, push, close) {
      const {
        bom,
        comment_no_infix,
        delimiter_auto,
        encoding,
        from_line,
        ltrim,
        max_record_size,
        raw,
        relax_quotes,
        rtrim,
        skip_empty_lines,
        to,
        to_line
      } = this.options;
      let { comment, escape, quote, record_delimiter } = this.options;
      const {
        bomSkipped,
        delimiterDiscovered,
        delimiterBufPrevious,
        rawBuffer,
        escapeIsQuote
      } = this.state;
      if (!delimiterDiscovered && delimiter_auto) {
        let delimiterBuf;
        if (delimiterBufPrevious === void 0) {
          delimiterBuf = nextBuf;
        } else if (delimiterBufPrevious !== void 0 && nextBuf === void 0) {
          delimiterBuf = delimiterBufPrevious;
        } else {
          delimiterBuf = Buffer.concat([delimiterBufPrevious, nextBuf]);
        }
        nextBuf = void 0;
        if (end || delimiterBuf.length > delimiter_auto.size) {
          this.options.delimiter = [
            Buffer.from(
              delimiter_discover(delimiterBuf, this.options.delimiter_auto)
            )
          ];
          this.state.previousBuf = delimiterBuf;
          this.state.delimiterBufPrevious = void 0;
          this.state.delimiterDiscovered = true;
        } else {
          this.state.delimiterBufPrevious = delimiterBuf;
          return;
        }
      }
      const { previousBuf } = this.state;
      let buf;
      if (previousBuf === void 0) {
        if (nextBuf === void 0) {
          close();
          return;
        } else {
          buf = nextBuf;
        }
      } else if (previousBuf !== void 0 && nextBuf === void 0) {
        buf = previousBuf;
      } else {
        buf = Buffer.concat([previousBuf, nextBuf]);
      }
      if (bomSkipped === false) {
        if (bom === false) {
          this.state.bomSkipped = true;
        } else if (buf.length < 3) {
          if (end === false) {
            this.state.previousBuf = buf;
            return;
          }
        } else {
          for (const encoding2 in boms) {
            if (boms[encoding2].compare(buf, 0, boms[encoding2].length) === 0) {
              const bomLength = boms[encoding2].length;
              this.state.bufBytesStart += bomLength;
              buf = buf.slice(bomLength);
              const options2 = normalize_options2({
                ...this.original_options,
                encoding: encoding2
              });
              for (const key in options2) {
                this.options[key] = options2[key];
              }
              ({ comment, escape, quote } = this.options);
              break;
            }
          }
          this.state.bomSkipped = true;
        }
      }
      const bufLen = buf.length;
      let pos;
      for (pos = 0; pos < bufLen; pos++) {
        if (this.__needMoreData(pos, bufLen, end)) {
          break;
        }
        if (this.state.wasRowDelimiter === true) {
          this.info.lines++;
          this.state.wasRowDelimiter = false;
        }
        if (to_line !== -1 && this.info.lines > to_line) {
          this.state.stop = true;
          close();
          return;
        }
        if (this.state.quoting === false && record_delimiter.length === 0) {
          const record_delimiterCount = this.__autoDiscoverRecordDelimiter(
            buf,
            pos
          );
          if (record_delimiterCount) {
            record_delimiter = this.options.record_delimiter;
          }
        }
        const chr = buf[pos];
        if (raw === true) {
          rawBuffer.append(chr);
        }
        if ((chr === cr || chr === nl) && this.state.wasRowDelimiter === false) {
          this.state.wasRowDelimiter = true;
        }
        if (this.state.escaping === true) {
          this.state.escaping = false;
        } else {
          if (escape !== null && this.state.quoting === true && this.__isEscape(buf, pos, chr) && pos + escape.length < bufLen) {
            if (escapeIsQuote) {
              if (this.__isQuote(buf, pos + escape.length)) {
                this.state.escaping = true;
                pos += escape.length - 1;
                continue;
              }
            } else {
              this.state.escaping = true;
              pos += escape.length - 1;
              continue;
            }
          }
          if (this.state.commenting === false && this.__isQuote(buf, pos)) {
            if (this.state.quoting === true) {
              const nextChr = buf[pos + quote.length];
              const isNextChrTrimable = rtrim && this.__isCharTrimable(buf, pos + quote.length);
              const isNextChrComment = comment !== null && this.__compareBytes(comment, buf, pos + quote.length, nextChr);
              const isNextChrDelimiter = this.__isDelimiter(
                buf,
                pos + quote.length,
                nextChr
              );
              const isNextChrRecordDelimiter = record_delimiter.length === 0 ? this.__autoDiscoverRecordDelimiter(buf, pos + quote.length) : this.__isRecordDelimiter(nextChr, buf, pos + quote.length);
              if (escape !== null && this.__isEscape(buf, pos, chr) && this.__isQuote(buf, pos + escape.length)) {
                pos += escape.length - 1;
              } else if (!nextChr || isNextChrDelimiter || isNextChrRecordDelimiter || isNextChrComment || isNextChrTrimable) {
                this.state.quoting = false;
                this.state.wasQuoting = true;
                pos += quote.length - 1;
                continue;
              } else if (relax_quotes === false) {
                const err = this.__error(
                  new CsvError2(
                    "CSV_INVALID_CLOSING_QUOTE",
                    [
                      "Invalid Closing Quote:",
                      `got "${String.fromCharCode(nextChr)}"`,
                      `at line ${this.info.lines}`,
                      "instead of delimiter, record delimiter, trimable character",
                      "(if activated) or comment"
                    ],
                    this.options,
                    this.__infoField()
                  )
                );
                if (err !== void 0) return err;
              } else {
                this.state.quoting = false;
                this.state.wasQuoting = true;
                this.state.field.prepend(quote);
                pos += quote.length - 1;
              }
            } else {
              if (this.state.field.length !== 0) {
                if (relax_quotes === false) {
                  const info2 = this.__infoField();
                  const bom2 = Object.keys(boms).map(
                    (b) => boms[b].equals(this.state.field.toString()) ? b : false
                  ).filter(Boolean)[0];
                  const err = this.__error(
                    new CsvError2(
                      "INVALID_OPENING_QUOTE",
                      [
                        "Invalid Opening Quote:",
                        `a quote is found on field ${JSON.stringify(info2.column)} at line ${info2.lines}, value is ${JSON.stringify(this.state.field.toString(encoding))}`,
                        bom2 ? `(${bom2} bom)` : void 0
                      ],
                      this.options,
                      info2,
                      {
                        field: this.state.field
                      }
                    )
                  );
                  if (err !== void 0) return err;
                }
              } else {
                this.state.quoting = true;
                pos += quote.length - 1;
                continue;
              }
            }
          }
          if (this.state.quoting === false) {
            const recordDelimiterLength = this.__isRecordDelimiter(
              chr,
              buf,
              pos
            );
            if (recordDelimiterLength !== 0) {
              const skipCommentLine = this.state.commenting && this.state.wasQuoting === false && this.state.record.length === 0 && this.state.field.length === 0;
              if (skipCommentLine) {
                this.info.comment_lines++;
              } else {
                if (this.state.enabled === false && this.info.lines + (this.state.wasRowDelimiter === true ? 1 : 0) >= from_line) {
                  this.state.enabled = true;
                  this.__resetField();
                  this.__resetRecord();
                  pos += recordDelimiterLength - 1;
                  continue;
                }
                if (skip_empty_lines === true && this.state.wasQuoting === false && this.state.record.length === 0 && this.state.field.length === 0) {
                  this.info.empty_lines++;
                  pos += recordDelimiterLength - 1;
                  continue;
                }
                this.info.bytes = this.state.bufBytesStart + pos;
                const errField = this.__onField();
                if (errField !== void 0) return errField;
                this.info.bytes = this.state.bufBytesStart + pos + recordDelimiterLength;
                const errRecord = this.__onRecord(push);
                if (errRecord !== void 0) return errRecord;
                if (to !== -1 && this.info.records >= to) {
                  this.state.stop = true;
                  close();
                  return;
                }
              }
              this.state.commenting = false;
              pos += recordDelimiterLength - 1;
              continue;
            }
            if (this.state.commenting) {
              continue;
            }
            if (comment !== null && (comment_no_infix === false || this.state.record.length === 0 && this.state.field.length === 0)) {
              const commentCount = this.__compareBytes(comment, buf, pos, chr);
              if (commentCount !== 0) {
                this.state.commenting = true;
                continue;
              }
            }
            const delimiterLength = this.__isDelimiter(buf, pos, chr);
            if (delimiterLength !== 0) {
              this.info.bytes = this.state.bufBytesStart + pos;
              const errField = this.__onField();
              if (errField !== void 0) return errField;
              pos += delimiterLength - 1;
              continue;
            }
          }
        }
        if (this.state.commenting === false) {
          if (max_record_size !== 0 && this.state.record_length + this.state.field.length > max_record_size) {
            return this.__error(
              new CsvError2(
                "CSV_MAX_RECORD_SIZE",
                [
                  "Max Record Size:",
                  "record exceed the maximum number of tolerated bytes",
                  `of ${max_record_size}`,
                  `at line ${this.info.lines}`
                ],
                this.options,
                this.__infoField()
              )
            );
          }
        }
        const lappend = ltrim === false || this.state.quoting === true || this.state.field.length !== 0 || !this.__isCharTrimable(buf, pos);
        const rappend = rtrim === false || this.state.wasQuoting === false;
        if (lappend === true && rappend === true) {
          this.state.field.append(chr);
        } else if (rtrim === true && !this.__isCharTrimable(buf, pos)) {
          return this.__error(
            new CsvError2(
              "CSV_NON_TRIMABLE_CHAR_AFTER_CLOSING_QUOTE",
              [
                "Invalid Closing Quote:",
                "found non trimable byte after quote",
                `at line ${this.info.lines}`
              ],
              this.options,
              this.__infoField()
            )
          );
        } else {
          if (lappend === false) {
            pos += this.__isCharTrimable(buf, pos) - 1;
          }
          continue;
        }
      }
      if (end === true) {
        if (this.state.quoting === true) {
          const err = this.__error(
            new CsvError2(
              "CSV_QUOTE_NOT_CLOSED",
              [
                "Quote Not Closed:",
                `the parsing is finished with an opening quote at line ${this.info.lines}`
              ],
              this.options,
              this.__infoField()
            )
          );
          if (err !== void 0) return err;
        } else {
          if (this.state.wasQuoting === true || this.state.record.length !== 0 || this.state.field.length !== 0) {
            this.info.bytes = this.state.bufBytesStart + pos;
            const errField = this.__onField();
            if (errField !== void 0) return errField;
            const errRecord = this.__onRecord(push);
            if (errRecord !== void 0) return errRecord;
          } else if (this.state.wasRowDelimiter === true) {
            this.info.empty_lines++;
          } else if (this.state.commenting === true) {
            this.info.comment_lines++;
          }
        }
      } else {
        this.state.bufBytesStart += pos;
        this.state.previousBuf = buf.slice(pos);
      }
      if (this.state.wasRowDelimiter === true) {
        this.info.lines++;
        this.state.wasRowDelimiter = false;
      }
    },
    __onRecord: function(push) {
      const {
        columns,
        group_columns_by_name,
        encoding,
        info: info2,
        from,
        relax_column_count,
        relax_column_count_less,
        relax_column_count_more,
        raw,
        skip_records_with_empty_values
      } = this.options;
      const { enabled, record } = this.state;
      if (enabled === false) {
        return this.__resetRecord();
      }
      const recordLength = record.length;
      if (columns === true) {
        if (skip_records_with_empty_values === true && isRecordEmpty(record)) {
          this.__resetRecord();
          return;
        }
        return this.__firstLineToColumns(record);
      }
      if (columns === false && this.info.records === 0) {
        this.state.expectedRecordLength = recordLength;
      }
      if (recordLength !== this.state.expectedRecordLength) {
        const err = columns === false ? new CsvError2(
          "CSV_RECORD_INCONSISTENT_FIELDS_LENGTH",
          [
            "Invalid Record Length:",
            `expect ${this.state.expectedRecordLength},`,
            `got ${recordLength} on line ${this.info.lines}`
          ],
          this.options,
          this.__infoField(),
          {
            record
          }
        ) : new CsvError2(
          "CSV_RECORD_INCONSISTENT_COLUMNS",
          [
            "Invalid Record Length:",
            `columns length is ${columns.length},`,
            // rename columns
            `got ${recordLength} on line ${this.info.lines}`
          ],
          this.options,
          this.__infoField(),
          {
            record
          }
        );
        if (relax_column_count === true || relax_column_count_less === true && recordLength < this.state.expectedRecordLength || relax_column_count_more === true && recordLength > this.state.expectedRecordLength) {
          this.info.invalid_field_length++;
          this.state.error = err;
        } else {
          const finalErr = this.__error(err);
          if (finalErr) return finalErr;
        }
      }
      if (skip_records_with_empty_values === true && isRecordEmpty(record)) {
        this.__resetRecord();
        return;
      }
      if (this.state.recordHasError === true) {
        this.__resetRecord();
        this.state.recordHasError = false;
        return;
      }
      this.info.records++;
      if (from === 1 || this.info.records >= from) {
        const { objname } = this.options;
        if (columns !== false) {
          const obj = {};
          for (let i = 0, l = record.length; i < l; i++) {
            if (columns[i] === void 0 || columns[i].disabled) continue;
            if (group_columns_by_name === true && Object.hasOwn(obj, columns[i].name)) {
              if (Array.isArray(obj[columns[i].name])) {
                obj[columns[i].name] = obj[columns[i].name].concat(record[i]);
              } else {
                obj[columns[i].name] = [obj[columns[i].name], record[i]];
              }
            } else {
              Object.defineProperty(obj, columns[i].name, {
                value: record[i],
                enumerable: true,
                writable: true,
                configurable: true
              });
            }
          }
          if (raw === true || info2 === true) {
            const extRecord = Object.assign(
              { record: obj },
              raw === true ? { raw: this.state.rawBuffer.toString(encoding) } : {},
              info2 === true ? { info: this.__infoRecord() } : {}
            );
            const err = this.__push(
              objname === void 0 ? extRecord : [obj[objname], extRecord],
              push
            );
            if (err) {
              return err;
            }
          } else {
            const err = this.__push(
              objname === void 0 ? obj : [obj[objname], obj],
              push
            );
            if (err) {
              return err;
            }
          }
        } else {
          if (raw === true || info2 === true) {
            const extRecord = Object.assign(
              { record },
              raw === true ? { raw: this.state.rawBuffer.toString(encoding) } : {},
              info2 === true ? { info: this.__infoRecord() } : {}
            );
            const err = this.__push(
              objname === void 0 ? extRecord : [record[objname], extRecord],
              push
            );
            if (err) {
              return err;
            }
          } else {
            const err = this.__push(
              objname === void 0 ? record : [record[objname], record],
              push
            );
            if (err) {
              return err;
            }
          }
        }
      }
      this.__resetRecord();
    },
    __firstLineToColumns: function(record) {
      const { firstLineToHeaders } = this.state;
      try {
        const headers = firstLineToHeaders === void 0 ? record : firstLineToHeaders.call(null, record);
        if (!Array.isArray(headers)) {
          return this.__error(
            new CsvError2(
              "CSV_INVALID_COLUMN_MAPPING",
              [
                "Invalid Column Mapping:",
                "expect an array from column function,",
                `got ${JSON.stringify(headers)}`
              ],
              this.options,
              this.__infoField(),
              {
                headers
              }
            )
          );
        }
        const normalizedHeaders = normalize_columns_array(headers);
        this.state.expectedRecordLength = normalizedHeaders.length;
        this.options.columns = normalizedHeaders;
        this.__resetRecord();
        return;
      } catch (err) {
        return err;
      }
    },
    __resetRecord: function() {
      if (this.options.raw === true) {
        this.state.rawBuffer.reset();
      }
      this.state.error = void 0;
      this.state.record = [];
      this.state.record_length = 0;
    },
    __onField: function() {
      const { cast, encoding, rtrim, max_record_size } = this.options;
      const { enabled, wasQuoting } = this.state;
      if (enabled === false) {
        return this.__resetField();
      }
      let field = this.state.field.toString(encoding);
      if (rtrim === true && wasQuoting === false) {
        field = field.trimRight();
      }
      if (cast === true) {
        const [err, f] = this.__cast(field);
        if (err !== void 0) return err;
        field = f;
      }
      this.state.record.push(field);
      if (max_record_size !== 0 && typeof field === "string") {
        this.state.record_length += field.length;
      }
      this.__resetField();
    },
    __resetField: function() {
      this.state.field.reset();
      this.state.wasQuoting = false;
    },
    __push: function(record, push) {
      const { on_record } = this.options;
      if (on_record !== void 0) {
        const info2 = this.__infoRecord();
        try {
          record = on_record.call(null, record, info2);
        } catch (err) {
          return err;
        }
        if (record === void 0 || record === null) {
          return;
        }
      }
      this.info.bytes_records += this.info.bytes;
      push(record);
    },
    // Return a tuple with the error and the casted value
    __cast: function(field) {
      const { columns, relax_column_count } = this.options;
      const isColumns = Array.isArray(columns);
      if (isColumns === true && relax_column_count && this.options.columns.length <= this.state.record.length) {
        return [void 0, void 0];
      }
      if (this.state.castField !== null) {
        try {
          const info2 = this.__infoField();
          return [void 0, this.state.castField.call(null, field, info2)];
        } catch (err) {
          return [err];
        }
      }
      if (this.__isFloat(field)) {
        return [void 0, parseFloat(field)];
      } else if (this.options.cast_date !== false) {
        const info2 = this.__infoField();
        return [void 0, this.options.cast_date.call(null, field, info2)];
      }
      return [void 0, field];
    },
    __compareBytes: function(sourceBuf, targetBuf, targetPos, firstByte) {
      if (sourceBuf[0] !== firstByte) return 0;
      const sourceLength = sourceBuf.length;
      for (let i = 1; i < sourceLength; i++) {
        if (sourceBuf[i] !== targetBuf[targetPos + i]) return 0;
      }
      return sourceLength;
    },
    // Helper to test if a character is trimable
    __isCharTrimable: function(buf, pos) {
      const { timchars, timcharFirstBytes } = this.state;
      const first = buf[pos];
      if (first === void 0 || timcharFirstBytes[first] === 0) return 0;
      loop1: for (let i = 0; i < timchars.length; i++) {
        const timchar = timchars[i];
        for (let j = 0; j < timchar.length; j++) {
          if (timchar[j] !== buf[pos + j]) continue loop1;
        }
        return timchar.length;
      }
      return 0;
    },
    __isDelimiter: function(buf, pos, chr) {
      const { delimiter, ignore_last_delimiters } = this.options;
      if (ignore_last_delimiters === true && this.state.record.length === this.options.columns.length - 1) {
        return 0;
      } else if (ignore_last_delimiters !== false && typeof ignore_last_delimiters === "number" && this.state.record.length === ignore_last_delimiters - 1) {
        return 0;
      }
      loop1: for (let i = 0; i < delimiter.length; i++) {
        const del = delimiter[i];
        if (del[0] === chr) {
          for (let j = 1; j < del.length; j++) {
            if (del[j] !== buf[pos + j]) continue loop1;
          }
          return del.length;
        }
      }
      return 0;
    },
    __isEscape: function(buf, pos, chr) {
      const { escape } = this.options;
      if (escape === null) return false;
      const l = escape.length;
      if (escape[0] === chr) {
        for (let i = 0; i < l; i++) {
          if (escape[i] !== buf[pos + i]) {
            return false;
          }
        }
        return true;
      }
      return false;
    },
    __isFloat: function(value) {
      return value - parseFloat(value) + 1 >= 0;
    },
    // Keep it in case we implement the `cast_int` option
    // __isInt(value){
    //   // return Number.isInteger(parseInt(value))
    //   // return !isNaN( parseInt( obj ) );
    //   return /^(\-|\+)?[1-9][0-9]*$/.test(value)
    // }
    __isQuote: function(buf, pos) {
      const { quote } = this.options;
      if (quote === null) return false;
      const l = quote.length;
      for (let i = 0; i < l; i++) {
        if (quote[i] !== buf[pos + i]) {
          return false;
        }
      }
      return true;
    },
    __isRecordDelimiter: function(chr, buf, pos) {
      const { record_delimiter } = this.options;
      const recordDelimiterLength = record_delimiter.length;
      loop1: for (let i = 0; i < recordDelimiterLength; i++) {
        const rd = record_delimiter[i];
        const rdLength = rd.length;
        if (rd[0] !== chr) {
          continue;
        }
        for (let j = 1; j < rdLength; j++) {
          if (rd[j] !== buf[pos + j]) {
            continue loop1;
          }
        }
        return rd.length;
      }
      return 0;
    },
    __autoDiscoverRecordDelimiter: function(buf, pos) {
      const { encoding } = this.options;
      const rds = [
        // Important, the windows line ending must be before mac os 9
        Buffer.from("\r\n", encoding),
        Buffer.from("\n", encoding),
        Buffer.from("\r", encoding)
      ];
      loop: for (let i = 0; i < rds.length; i++) {
        const l = rds[i].length;
        for (let j = 0; j < l; j++) {
          if (rds[i][j] !== buf[pos + j]) {
            continue loop;
          }
        }
        this.options.record_delimiter.push(rds[i]);
        this.state.recordDelimiterMaxLength = rds[i].length;
        return rds[i].length;
      }
      return 0;
    },
    __error: function(msg) {
      const { encoding, raw, skip_records_with_error } = this.options;
      const err = typeof msg === "string" ? new Error(msg) : msg;
      if (skip_records_with_error) {
        this.state.recordHasError = true;
        if (this.options.on_skip !== void 0) {
          try {
            this.options.on_skip(
              err,
              raw ? this.state.rawBuffer.toString(encoding) : void 0
            );
          } catch (err2) {
            return err2;
          }
        }
        return void 0;
      } else {
        return err;
      }
    },
    __infoDataSet: function() {
      return {
        ...this.info,
        columns: this.options.columns
      };
    },
    __infoRecord: function() {
      const { columns, raw, encoding } = this.options;
      return {
        ...this.__infoDataSet(),
        bytes_records: this.info.bytes,
        error: this.state.error,
        header: columns === true,
        index: this.state.record.length,
        raw: raw ? this.state.rawBuffer.toString(encoding) : void 0
      };
    },
    __infoField: function() {
      const { columns } = this.options;
      const isColumns = Array.isArray(columns);
      const bytes_records = this.info.bytes_records;
      return {
        ...this.__infoRecord(),
        bytes_records,
        column: isColumns === true ? columns.length > this.state.record.length ? columns[this.state.record.length].name : null : this.state.record.length,
        quoting: this.state.wasQuoting
      };
    }
  };
};

// node_modules/csv-parse/lib/sync.js
var parse = function(data, opts = {}) {
  if (typeof data === "string") {
    data = Buffer.from(data);
  }
  const records = opts && opts.objname ? /* @__PURE__ */ Object.create(null) : [];
  const parser = transform(opts);
  const push = (record) => {
    if (parser.options.objname === void 0) records.push(record);
    else {
      records[record[0]] = record[1];
    }
  };
  const close = () => {
  };
  const error = parser.parse(data, true, push, close);
  if (error !== void 0) throw error;
  return records;
};

// src/storage/csv-table.ts
var LARGEST_TABLE_BYTES = 8 * 1024 * 1024;
var LONGEST_CELL2 = 2e4;
var MAX_LINES_ABOVE_HEADER = 50;
var DELIMITERS = [",", ";", "	", "|"];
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
    const fault = faultIn(
      cells.map(([, cell]) => cell),
      row.slice(header.length)
    );
    const bounded = cells.map(([column, cell]) => [column, cell.slice(0, LONGEST_CELL2)]);
    return { cells: Object.fromEntries(bounded), ...fault ? { fault } : {} };
  });
}
function faultIn(cells, beyondHeader) {
  if (beyondHeader.some(Boolean)) {
    return "The row has more cells than the header. Put quotes around a value that holds the separator.";
  }
  if (cells.some((cell) => cell.length > LONGEST_CELL2 || cell.includes("\n"))) {
    return `A cell spans lines or is over ${LONGEST_CELL2} characters. Look for a quote that is not closed.`;
  }
  return void 0;
}
function fromHeaderOn(bytes, source, shape) {
  const isHeader = (cells) => shape.required.every((column) => cells.some((cell) => shape.columns[column].includes(columnName(cell))));
  const lines = decodeText(bytes, source).split(/\r\n?|\n/);
  for (const [position, line] of lines.slice(0, MAX_LINES_ABOVE_HEADER).entries()) {
    const delimiter = DELIMITERS.find((candidate) => isHeader(line.split(candidate)));
    if (!delimiter) continue;
    try {
      const text = "\n".repeat(position) + lines.slice(position).join("\n");
      return parseRows(text, delimiter).filter(
        (row, index) => index === 0 || !(/^`*$/.test(row.join("")) || isHeader(row))
      );
    } catch (error) {
      throw new UsageError(
        `${source} is not valid CSV: ${messageOf(error)}.`,
        "Check the quotes up to there."
      );
    }
  }
  throw new UsageError(
    `${source} has no header with the columns ${shape.required.map((column) => `\`${column}\``).join(" and ")}.`,
    `Start it with the line: ${shape.example}`
  );
}
function parseRows(text, delimiter) {
  const rows = parse(text, {
    delimiter,
    record_delimiter: "\n",
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
    skip_empty_lines: true
  });
  return rows.map((row) => row.map((cell) => withoutFormulaGuard(cell.trim())));
}
function withoutFormulaGuard(cell) {
  return cell.replace(/^'(?=[=+@-])/, "");
}
function columnName(cell) {
  return cell.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

// src/research/batch-case.ts
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";

// src/research/clones.ts
import { existsSync as existsSync2, readdirSync } from "node:fs";
import { join as join2 } from "node:path";
async function findClone(clones, written, fix) {
  const name = cloneName(written);
  const path = join2(clones, name);
  if (isClone(path)) return { name, path };
  if (!name.includes("/") && /^[0-9a-f]{7,}$/i.test(fix)) {
    const isLike = (other) => Number(other.toLowerCase().includes(name.toLowerCase()));
    for (const other of clonesIn(clones).sort((a, b) => isLike(b) - isLike(a))) {
      if (await resolveCommit(join2(clones, other), fix)) return { name: other, path: join2(clones, other) };
    }
    throw new UsageError(`No clone in ${clones} holds the fix of ${name}.`, "Clone the repository there.");
  }
  throw new UsageError(`There is no clone at ${path}.`, "Clone the repository there.");
}
function isClone(path) {
  return existsSync2(join2(path, ".git")) || existsSync2(join2(path, "objects"));
}
function clonesIn(clones) {
  const inside = (folder) => isFolder(join2(clones, folder)) ? readdirSync(join2(clones, folder)).sort().map((name) => join2(folder, name)) : [];
  return inside(".").flatMap((name) => isClone(join2(clones, name)) ? [name] : inside(name)).filter((name) => isClone(join2(clones, name)));
}
function cloneName(written) {
  const name = written.replace(/^(?:https?:\/\/[^/]+\/|git@[^:]+:)/, "").replaceAll("\\", "/").replace(/(?:\.git)?\/*$/, "");
  if (name.split("/").every((part) => /^[^\p{Cc}:]+$/u.test(part) && !/^\.+$/.test(part))) return name;
  throw new UsageError(`\`${written}\` does not name a folder under the clones.`, "Write it as owner/name.");
}

// src/research/locate-test.ts
var QUALIFIED = /^([\w$.]+?)(?:::|#|\.)([\w$]+)$/;
async function locateTest(repo, fix, written) {
  const list2 = async (...args) => splitOutput(await askGit(repo, args), "\0");
  const paths = await list2("ls-tree", "-r", "-z", "--name-only", fix);
  const [first = "", ...rest] = written.split("::");
  if (paths.includes(first)) return { file: first, name: rest.join("::") || void 0 };
  const sourcesOf = (type2) => paths.filter((path) => `/${path}`.endsWith(`/${type2.replace(/\$.*/, "").replaceAll(".", "/")}.java`));
  const [, type = "", method] = QUALIFIED.exec(written) ?? [];
  const [wholeClass] = sourcesOf(written);
  if (wholeClass) return { file: wholeClass };
  const holding = async () => (await list2("grep", "-l", "-z", "-F", "-w", "-e", written, fix)).map(
    (match) => match.slice(fix.length + 1)
  );
  const byClass = sourcesOf(type);
  const found = byClass.length > 0 ? byClass : (await holding()).filter(testSideOf()).filter(hasGrammar);
  const changed = await list2("diff-tree", "-r", "-z", "--name-only", `${fix}^`, fix);
  const likeliest = found.some((path) => changed.includes(path)) ? found.filter((path) => changed.includes(path)) : found;
  const [file, other] = likeliest;
  if (file && !other) return { file, name: byClass.length > 0 ? method : written };
  throw new UsageError(
    file ? `Several files hold the test "${written}": ${listSome(likeliest)}.` : `No test file at the fix holds "${written}".`,
    "Give its path in a `test_file` column."
  );
}

// src/research/batch-case.ts
function digest(value) {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 12);
}
function decisiveSettings({
  jobs: _jobs,
  cache: _cache,
  "time-limit": _limit,
  ...rest
}) {
  return Object.entries(rest).filter(([, value]) => value !== void 0).sort(([a], [b]) => a.localeCompare(b));
}
async function planCase(row, { clones, config, checkLabels }) {
  if (row.fault) throw new UsageError("The row is malformed.", row.fault);
  if (!row.repo || !row.fix) throw new UsageError("`repo` or `fix` is empty.", "Fill in both.");
  const label = checkLabels ? row.label : void 0;
  if (checkLabels && !label) throw new UsageError("The row has no label to check.", "Fill in `BIC`.");
  const mangled = [row.fix, label ?? ""].find((id) => /^\d[.,]\d+E\+\d+$/i.test(id));
  if (mangled) {
    throw new UsageError(
      `A spreadsheet turned the commit id into ${mangled}.`,
      "Format that column as text."
    );
  }
  const { name, path: repo } = await findClone(clones, row.repo, row.fix);
  const known = await resolveCommit(repo, row.fix);
  const fix = known ?? row.fix;
  const tests = row.testFile ? [{ file: row.testFile, name: row.testName || void 0 }] : row.testName && known ? [await locateTest(repo, known, row.testName)] : void 0;
  const readable = `${name.slice(0, 80)}-${fix.slice(0, 8)}`.replace(/\W+/g, "-").replace(/^-/, "");
  const stem = `${RESULTS_FOLDER}/${readable}-${digest([name, fix, tests, decisiveSettings(config), ...label ? [label] : []])}`;
  return {
    options: { repo, fix, tests, label, config },
    paths: { complete: `${stem}.json`, timedOut: `${stem}.limit-${digest([config["time-limit"]])}.json` }
  };
}
async function keptResult(path) {
  try {
    return resultSchema.parse(JSON.parse(await readFile(path, "utf8")));
  } catch {
    return void 0;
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
  const shared = { ...errorRow(row, ""), probes: result.probes.length, seconds, result: path };
  if (result.label) {
    const { verdict, commit, complete, reason } = result.label;
    return [{ ...shared, verdict, commits: [commit], complete, message: reason }];
  }
  if (result.findings.length === 0) {
    return [{ ...shared, verdict: "no-tests", complete: true, message: "The fix changes no test." }];
  }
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

// src/research/batch-cases.ts
var MAX_CASES = 2e4;
var CASES = {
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
  if (rows.length > MAX_CASES) {
    throw new UsageError(`${source} has more than ${MAX_CASES} cases.`, "Split it into several tables.");
  }
  return rows.map(({ cells: { repo, fix, testFile, testName, ...optional }, fault }, position) => ({
    number: position + 1,
    repo,
    fix,
    testFile: testFile.replaceAll("\\", "/"),
    testName,
    ...Object.fromEntries(Object.entries({ ...optional, fault }).filter(([, value]) => value))
  }));
}

// src/research/batch.ts
async function batch(options) {
  const { out, shard, signal, onEvent } = options;
  checkShard(shard);
  const config = checkConfig(options.config ?? {}, "the options");
  const cases = parseCases(await readInput(options.cases, LARGEST_TABLE_BYTES), options.cases);
  await checkFolders(options);
  const table2 = digest([cases, decisiveSettings(config), options.checkLabels === true]);
  const progress = { schemaVersion: 1, table: table2, shard, finished: false, rows: [] };
  for (const row of shareOf(cases, shard)) {
    onEvent?.({ type: "case-started", row, of: cases.length });
    const outcome = await runCase(row, { ...options, config });
    if (!outcome) continue;
    progress.rows.push(...outcome.rows);
    onEvent?.({ type: "case-finished", row, of: cases.length, ...outcome });
    if (!outcome.resumed && outcome.rows[0]?.result) await writeBatch(out, progress);
  }
  progress.finished = !signal?.aborted;
  await writeBatch(out, progress);
  return progress;
}
async function checkFolders({ cases, clones, out }) {
  if (!isFolder(clones)) {
    throw new UsageError(`${clones} is not a folder.`, "Point --clones at the folder that holds owner/name.");
  }
  await makeOutputFolder(out);
  const [input = "", ...outputs] = await Promise.all(
    [cases, join3(out, RESULTS_TABLE), join3(out, DATASET_TABLE)].map(
      (path) => realpath(path).catch(() => path)
    )
  );
  if (outputs.includes(input)) {
    throw new UsageError(`The results would replace ${cases}.`, "Choose another folder for --out.");
  }
}
async function runCase(row, options) {
  const { out, signal, onEvent } = options;
  let result;
  let path;
  try {
    const plan = await planCase(row, options);
    for (const kept of [plan.paths.complete, plan.paths.timedOut]) {
      const earlier = await keptResult(join3(out, kept));
      if (earlier) return { rows: resultRows(row, earlier, kept), resumed: true };
    }
    if (signal?.aborted) return void 0;
    result = await hunt({ ...plan.options, signal, onEvent });
    path = wasCutShort(result) ? plan.paths.timedOut : plan.paths.complete;
  } catch (error) {
    if (error instanceof MachineError) throw error;
    return signal?.aborted ? void 0 : { rows: [errorRow(row, messageOf(error))], resumed: false };
  }
  if (signal?.aborted) return void 0;
  await writeOutput(join3(out, path), `${JSON.stringify(result, null, 2)}
`);
  return { rows: resultRows(row, result, path), resumed: false };
}
function wasCutShort({ findings, transplantability, label }) {
  if (label) return !label.complete;
  const replayedAll = !transplantability || transplantability.replayed === transplantability.ancestors;
  return !replayedAll || findings.some((finding) => !finding.complete);
}

// src/research/mutate.ts
import { posix } from "node:path";
var MAX_GUESSED_TESTS = 3;
var ONLY_PARSED = "so the mutants were parsed, but neither built nor run";
function mutate(options) {
  const started = performance.now();
  return withStore({ ...options, fix: options.revision }, async (store, folder) => {
    const head = await resolveRevision(store, options.revision ?? "HEAD");
    const uncommitted = options.revision ? void 0 : await uncommittedChange(store, head, { base: head }, () => true);
    const change = uncommitted ?? { head, fix: head, base: head };
    return withContext({ store, folder, change, options, started }, async (context) => {
      const subject = await subjectMeantBy(context, options);
      const requests = options.tests ? context.requests : likelyTests(context, subject).map((file) => ({ file }));
      const detectors = requests.length > 0 ? await detectorsOf({ ...context, requests }) : [];
      const trials = new MutantTrials(context, detectors);
      const files = listSome([...new Set(requests.map(({ file }) => file))]);
      const isLoaded = await trials.isLoaded(subject);
      const obstacle = requests.length === 0 ? "No test was chosen" : `No test in ${files} ${detectors.length === 0 ? "passes" : `loads ${subject.path}`}`;
      const note = isLoaded ? `Ran the tests of ${files}.` : `${obstacle}, ${ONLY_PARSED}. Name one with --test.`;
      const notes = isLoaded === void 0 ? [] : [note];
      const plan = { subjects: [subject], reverts: void 0, detectors, trials, notes, started };
      const { trials: done, ...circumstances } = await measureMutants(context, plan);
      return strengthOf(
        done.map(({ mutant }) => mutant),
        circumstances
      );
    });
  });
}
async function subjectMeantBy({ store, project, config }, options) {
  const path = pathsMeantBy(options.file, store, options).find((one) => project.fix.has(one));
  if (path === void 0)
    throw new UsageError(
      `There is no file "${options.file}".`,
      "Give its path from the top of the repository."
    );
  const text = project.fix.read(path);
  if (text === void 0 || text.length > LARGEST_MUTATED_FILE)
    throw new UsageError(`${path} is larger than 512 KiB.`, "Choose a smaller file.");
  if (!hasGrammar(path) && !config["model-url"]) {
    throw new UsageError(
      `There are no rules for the language of ${path}.`,
      "Choose JavaScript, TypeScript, Java, Python, Go or Rust, or name a model with --model-url."
    );
  }
  const lineCount = lineStartsOf(text).length - 1;
  const bad = options.lines.find(({ first, last }) => !(first >= 1 && first <= last && last <= lineCount));
  if (bad)
    throw new UsageError(`${path} has no lines ${bad.first}-${bad.last}.`, `Choose from 1-${lineCount}.`);
  const ranges = options.lines.map(({ first, last }) => ({ start: first, count: last - first + 1 }));
  return subjectOf(path, text, ranges);
}
function likelyTests({ project, ecosystem }, { path }) {
  const stem = posix.parse(path).name;
  const rankOf = (file) => [
    file === path,
    posix.basename(file).toLowerCase().includes(stem.toLowerCase()),
    mentions(project.fix.read(file) ?? "", stem),
    posix.dirname(file) === posix.dirname(path),
    true
  ].indexOf(true);
  const ranked = project.fix.paths.filter(
    (file) => file === path ? ecosystem.hasInlineTests?.(file, project.fix) : ecosystem.isTestFile(file, project)
  ).map((file) => ({ file, rank: rankOf(file) })).sort((a, b) => a.rank - b.rank || a.file.length - b.file.length);
  return ranked.filter(({ rank }) => rank === ranked[0]?.rank).slice(0, MAX_GUESSED_TESTS).map(({ file }) => file);
}
async function detectorsOf(context) {
  const detectors = [];
  try {
    context.emit({ type: "phase", text: "Running the tests as they are" });
    for (const plan of (await planSuites(context)).plans) {
      const atFix = await runAtFix(context, plan, []);
      const { prober, eligible } = atFix;
      prober.filtered = plan.candidates.some(({ names }) => names.length > 0);
      const request = { commit: context.change.fix, purpose: "control", form: prober.form };
      const { runs } = eligible.length > 0 ? await prober.probe({ ...request, targets: eligible }) : { runs: [] };
      const passing = eligible.filter(
        (test) => [atFix.run, ...runs].every((run) => resultIn(run, test).status === "passed")
      );
      if (passing.length > 0) detectors.push(new Detector(context, atFix, passing));
    }
  } catch (error) {
    if (!context.workspace.signal.aborted) throw error;
  }
  return detectors;
}

// src/research/report-file.ts
import { existsSync as existsSync3 } from "node:fs";
import { basename, join as join4 } from "node:path";

// src/metrics/stop-causes.ts
var STOP_CAUSES = [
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
var BY_STAGE = {
  checkout: "Checkout or fixup",
  fixup: "Checkout or fixup",
  install: "Install",
  "source-build": "Source build",
  "test-build": "Test build, other",
  run: "Hang or crash"
};
var MISSING = /cannot find (?:symbol|module|package|function|type|value)|package \S+ does not exist|does not exist in this commit|is not a (?:function|constructor)|is not defined|does not provide an export|no exported member|no module named|cannot import name|has no attribute|\bundefined: |\w undefined \(|unresolved import|no (?:method|function or associated item) named|NoSuch(?:Method|Field)Error|NoClassDefFoundError/i;
function stopCauseOf({ probes }, finding) {
  if (finding?.complete === false) return "Time limit";
  if (!finding || finding.commits.length === 0) return "No usable regression test";
  const { verdict, evidence, tests } = finding;
  if (verdict === "culprit" || verdict === "candidates") return "Not stopped: an ancestor passes";
  if (verdict === "since-first-commit") return "Not stopped: it ran at the first commit";
  const obstacle = evidence.find(({ role }) => role === "obstacle");
  const isOwn = ({ file, name }) => file === tests[0]?.file && name === tests[0].name;
  const run = probes.filter(
    ({ commit, purpose }) => commit === obstacle?.commit && purpose !== "drift" && purpose !== "patch"
  ).flatMap((probe) => probe.tests.filter(isOwn)).at(-1);
  if (!obstacle || !run) return "Other";
  const stage = run.stage ?? "run";
  const isAboutTest = stage === "test-build" || stage === "run" || stage === "checkout";
  if (isAboutTest && (run.lacksApi || MISSING.test(obstacle.message ?? ""))) return "Missing symbol or file";
  return obstacle.outcome === "fail-differently" ? "Another failure" : BY_STAGE[stage];
}

// src/metrics/study.ts
function studyOf(cases) {
  const projectOf = ({ rows }) => rows[0]?.repo ?? "";
  const names = [...new Set(cases.map(projectOf))].sort();
  return {
    projects: names.map(
      (name) => figuresOf(
        name,
        cases.filter((one) => projectOf(one) === name)
      )
    ),
    overall: figuresOf("All", cases),
    mutants: mutantTotals(cases.flatMap(({ result }) => result ?? []))
  };
}
function figuresOf(project, cases) {
  const searched = cases.flatMap(({ result }) => result && !result.label ? [result] : []);
  const whole = searched.flatMap(({ transplantability }) => transplantability ? [transplantability] : []).filter(({ replayed, ancestors }) => replayed === ancestors);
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
function tally(names) {
  const counts = {};
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

// src/report/terminal-layout.ts
var OUTCOME_COLORS = {
  pass: "green",
  fail: "red",
  "fail-differently": "magenta",
  untestable: "yellow"
};
function shortId(commit) {
  return commit.slice(0, 8);
}
function testLabel({ file, name }) {
  return plainLine(name ? `${file}::${name}` : file);
}
function paintOutcome(outcome, colors, width = 0) {
  return colors[OUTCOME_COLORS[outcome]](outcome.padEnd(width));
}
function indented(lines) {
  return lines.map((line) => line === "" ? line : `  ${line}`);
}
function section(title, lines, colors) {
  return lines.length === 0 ? [] : ["", colors.bold(title), ...indented(lines)];
}
function firstFew(items, most, line) {
  const lines = items.slice(0, most).map((item) => line(item));
  return items.length > most ? [...lines, `and ${items.length - most} more; --json lists them all`] : lines;
}
function aligned(rows) {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, value]) => `${name.padEnd(width)}  ${value}`);
}
function duration(seconds) {
  if (seconds < 60) return `${seconds.toFixed(1)} s`;
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

// src/report/study-tables.ts
var SPREADS = {
  days: "Transplantability in days",
  commits: "Transplantability in commits",
  daysShare: "Transplantability as a share of the history's days",
  commitsShare: "Transplantability as a share of the history's commits",
  ...FIGURE_NAMES
};
var STATISTICS = ["mean", "lowerQuartile", "median", "upperQuartile"];
function studyTables({ projects, overall, mutants }) {
  const groups = projects.length > 1 ? [...projects, overall] : projects;
  const verdicts = ROW_VERDICTS.filter((verdict) => overall.verdicts[verdict]);
  const tables = [
    {
      title: "Verdicts",
      headings: ["Project", "Cases", ...verdicts],
      rows: groups.map(
        (group) => [group.project, group.cases, ...verdicts.map((one) => group.verdicts[one] ?? 0)].map(String)
      )
    },
    {
      title: "What stopped the test",
      headings: ["Cause", ...groups.map(({ project }) => project)],
      rows: STOP_CAUSES.filter((cause) => overall.stops[cause]).map((cause) => [
        cause,
        ...groups.map(({ stops }) => String(stops[cause] ?? 0))
      ])
    },
    ...Object.keys(SPREADS).map((figure) => spreadTable(figure, groups)),
    generatorTable(mutants?.generators ?? []),
    { title: "Models", headings: ["Use"], rows: (mutants?.models ?? []).map((use) => [modelSentence(use)]) }
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}
function spreadTable(figure, groups) {
  const format = (value) => figure === "days" || figure === "commits" ? value.toFixed(1) : share(value);
  return {
    title: SPREADS[figure],
    headings: ["Project", "Cases", "Mean", "Lower quartile", "Median", "Upper quartile"],
    rows: groups.flatMap(
      ({ project, replayed, figures }) => figures ? [[project, String(replayed), ...STATISTICS.map((name) => format(figures[figure][name]))]] : []
    )
  };
}
function szzTables({ scores, missedByAll, cases }) {
  return [
    {
      title: `SZZ on ${counted(cases.length, "confirmed culprit")}`,
      headings: ["Variant", "Hits", "Hit rate", "Candidates a bug"],
      rows: scores.map((one) => [
        one.variant,
        String(one.hits),
        share(one.hitRate),
        one.candidatesPerBug.toFixed(2)
      ])
    },
    {
      title: `Missed by all: ${missedByAll.length}`,
      headings: ["Project", "Fix", "Culprit"],
      rows: missedByAll.map(({ repo, fix, proven }) => [repo, shortId(fix), proven.map(shortId).join(" ")])
    }
  ];
}
function tableText({ title, headings, rows }) {
  if (rows.length === 0) return `${title}
`;
  const cells = [headings, ...rows].map((row) => row.map((cell) => plainLine(cell).replaceAll("|", "\xA6")));
  const widths = headings.map((_, column) => Math.max(3, ...cells.map((row) => row[column]?.length ?? 0)));
  const lines = cells.toSpliced(
    1,
    0,
    widths.map((width) => "-".repeat(width))
  ).map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`);
  return `${title}

${lines.join("\n")}
`;
}
function share(value) {
  return `${(value * 100).toFixed(1)}%`;
}

// src/report/picture/lanes.ts
function layOut(picture) {
  let above = [];
  return picture.map((box, index) => {
    const lanes = [...above];
    const freeLane = () => lanes.includes(void 0) ? lanes.indexOf(void 0) : lanes.length;
    const [lane = freeLane(), ...joins] = lanes.flatMap((target, at) => target === index ? [at] : []);
    const [first, ...others] = parentsIn(picture, index);
    for (const join5 of joins) lanes[join5] = void 0;
    lanes[lane] = first;
    const forks = others.map((parent) => {
      const fork = freeLane();
      lanes[fork] = parent;
      return fork;
    });
    const row = { box, lane, above, joins, forks, below: lanes };
    above = lanes;
    return row;
  });
}
function widthOf(rows) {
  return Math.max(1, ...rows.map(({ below }) => below.length));
}

// src/report/html/markup.ts
var import_escape_html = __toESM(require_escape_html(), 1);
var Markup = class {
  constructor(text) {
    this.text = text;
  }
  text;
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
  const lines = diff.split("\n").map((line) => {
    if (/^(?:\+\+\+|---) /.test(line)) return html`${line}\n`;
    return line.startsWith("+") ? html`<ins>${line}</ins>\n` : line.startsWith("-") ? html`<del>${line}</del>\n` : html`${line}\n`;
  });
  return html`<pre>${lines}</pre>`;
}

// src/report/html/graph.ts
var ROW = 30;
var LANE = 22;
var CHARACTER = 8.5;
var LONGEST_SUBJECT = 56;
function graphOf(picture, { commitInfo }) {
  if (picture.length === 0) return false;
  const rows = layOut(picture);
  const x = (lane) => LANE / 2 + lane * LANE;
  const widest = (part) => CHARACTER * (2 + Math.max(...picture.map((box) => labelOf(box)[part].length)));
  const nameAt = x(widthOf(rows));
  const stateAt = nameAt + widest(0);
  const subjectAt = stateAt + widest(1);
  const drawn = rows.map(({ box, lane, above, below, joins, forks }, index) => {
    const [top, middle, bottom] = [index * ROW, (index + 0.5) * ROW, (index + 1) * ROW];
    const incoming = above.flatMap(
      (target, at) => target === void 0 ? [] : `M${x(at)} ${top}L${x(joins.includes(at) ? lane : at)} ${middle}`
    );
    const outgoing = below.flatMap(
      (target, at) => target === void 0 ? [] : `M${x(forks.includes(at) ? lane : at)} ${middle}L${x(at)} ${bottom}`
    );
    const [name, state] = labelOf(box);
    const subject = box.commits === 1 ? shorten(commitInfo[box.commit]?.subject ?? "", LONGEST_SUBJECT) : "";
    return html`<path d="${[...incoming, ...outgoing].join("")}"/>
<circle class="${box.outcome} ${!wasRun(box) && "inferred"}" cx="${x(lane)}" cy="${middle}" r="${box.role === "culprit" ? 9 : 6}"/>
<text x="${nameAt}" y="${middle + 5}">${name}</text><text class="${box.outcome}" x="${stateAt}" y="${middle + 5}">${state}</text>
<text class="soft" x="${subjectAt}" y="${middle + 5}">${subject}</text>`;
  });
  const description = picture.map((box) => labelOf(box).join(": ")).join("; ");
  return html`<p class="title">History, newest first. A filled circle was run.</p><div class="wide">
<svg role="img" aria-label="${description}" width="${subjectAt + CHARACTER * LONGEST_SUBJECT}" height="${rows.length * ROW}">${drawn}</svg></div>`;
}

// src/report/html/strength.ts
function strengthPart(strength) {
  const survivors = withStatus(strength, "survived");
  const { title, headings, rows } = generatorTable(strength.generators);
  return html`<p class="title">Test strength: ${scoreOf(strength)}</p>
${survivors.length > 0 && html`<p>These faults slip through. ${EQUIVALENT}</p>`}
${survivors.map((mutant) => html`<code>${placeOf(mutant)}</code>${diffBlock(mutant.diff)}`)}
${table(title, headings, rows)}
${list("Notes on the mutants", [...strength.model ? [modelSentence(strength.model)] : [], ...strength.notes])}`;
}

// src/report/html/finding.ts
var UNFOLDED_COMMITS = 10;
function findingSection(finding, result) {
  const { commits, mergedBy, impact, evidence, testDiffs = [] } = finding;
  const describe = (commit) => {
    const info = result.commitInfo[commit];
    const credit = info && html`${info.subject} <span class="soft">(${info.author}, ${info.date.slice(0, 10)})</span>`;
    return html`<code>${shortId(commit)}</code> ${credit}`;
  };
  const named = list(commits.length > 1 ? "Commits, likeliest first" : "Commit", commits.map(describe));
  return html`<section><h2>${verdictSentence(finding, result, shortId)}</h2>
${[finding.reason, ...caveatsOf(finding)].map((sentence) => sentence && html`<p>${sentence}</p>`)}
${commits.length > UNFOLDED_COMMITS ? fold(counted(commits.length, "commit"), named) : named}
${list("Merged by", mergedBy ? [describe(mergedBy)] : [])}
${list(
    "Tests",
    finding.tests.map((test) => html`<code>${testLabel(test)}</code>`)
  )}
${finding.failure && html`<p class="title">Failure</p><pre>${finding.failure}</pre>`}
${impact && impactPart(impact)}
${graphOf(finding.picture ?? [], result)}
${table(
    "Evidence",
    ["Role", "Commit", "Outcome", "Runs", "Message"],
    evidence.map(({ role, commit, outcome, runs, message }) => [
      role,
      html`<code>${shortId(commit)}</code>`,
      html`<b class="${outcome}">${outcome}</b>`,
      runs,
      outcome !== "fail" && message
    ])
  )}
${list("Suspects from blame, unverified", finding.suspects.map(describe))}
${list("Altered to make the test run", finding.alterations)}
${finding.strength && strengthPart(finding.strength)}
${testDiffs.map(
    ({ path, commit, diff }) => fold(commit ? `${path}, as adapted for ${shortId(commit)}` : `The change to ${path}`, diffBlock(diff))
  )}</section>`;
}
function impactPart(impact) {
  const { releases, branches, hunks, trailers, pullRequest } = impact;
  const facts = [
    ...pullRequest ? [`It came in with pull request #${pullRequest}.`] : [],
    lifeSentence(impact, String),
    ...releases.length > 1 ? [`Releases: ${releases.join(", ")}`] : [],
    ...branches.map((branch) => `Backport to ${branch.name}: ${branchState(branch)}`)
  ];
  return html`${list("Impact", facts)}${trailers.length > 0 && html`<pre>${trailers.join("\n")}</pre>`}
${hunks.length > 0 && html`<p class="title">Its changes that are most like the fix</p>`}
${hunks.map(({ path, line, diff }) => html`<code>${path}:${line}</code>${diffBlock(diff)}`)}`;
}

// src/report/html/page.ts
var POLICY = "default-src 'none'; style-src 'unsafe-inline'";
var STYLE = new Markup(`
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
  const outcomes = tests.map(
    (test) => html`<p><code>${testLabel(test)}</code>: ${test.outcome}</p>${test.message && html`<pre>${test.message}</pre>`}`
  );
  const steps = stages.map(
    (record) => html`<div><b>${record.stage}</b> ${record.ok ? "ok" : "stopped"}, ${record.seconds.toFixed(2)} s${record.log.trim() !== "" && html`<pre>${record.log}</pre>`}</div>`
  );
  return html`<details class="probe" data-outcome="${outcome}"><summary>${summary}</summary>${outcomes}${steps}</details>\n`;
}

// src/report/html/reports.ts
var MAX_PROBES_IN_BATCH = 2e4;
var METRIC = ["Metric", "Value"];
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
    table(
      `From ${test.metrics.replayed} of ${counted(test.metrics.ancestors, "ancestor")}`,
      METRIC,
      figureRows(test.metrics, test.intervals)
    ),
    table(
      "What stops it",
      ["Stage", "Ancestors", "Newest", "Cause", "What would help"],
      test.obstacles.map(({ stage, ancestors, commit, cause, advice }) => [
        stage,
        ancestors,
        shortId(commit),
        cause,
        advice
      ])
    )
  ]);
  return html`<section><h2>${shortId(fix)} ${subject}</h2>${skipped && html`<p>Skipped. ${skipped}</p>`}${list("Notes", notes)}${parts}</section>`;
}
function batchPage(cases) {
  const probes = cases.reduce((sum, { result }) => sum + (result?.probes.length ?? 0), 0);
  const showsRuns = probes <= MAX_PROBES_IN_BATCH;
  const items = cases.map(({ rows, result }) => {
    const [row] = rows;
    const verdicts = rows.map(({ verdict }) => verdict).join(", ");
    const title = html`${row.case}. ${row.repo} <code>${shortId(row.fix)}</code> ${row.test_name}: <b>${verdicts}</b>`;
    return fold(
      title,
      result ? [resultPart(result), showsRuns && probeList(result)] : html`<p>${row.message}</p>`
    );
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
var MAIN_FILES = [BATCH_FILE, SURVEY_FILE, "result.json"];
async function htmlReport(path) {
  if (basename(path) === RESULTS_TABLE) return batchPage(await readBatch(path));
  const source = isFolder(path) ? MAIN_FILES.map((name) => join4(path, name)).find(existsSync3) : path;
  if (source === void 0) {
    throw new UsageError(`${path} holds none of ${MAIN_FILES.join(", ")}.`, "Name the JSON file itself.");
  }
  const part = { source, content: await readJson(source) };
  const kind = kindOf(part);
  if (kind === "batch") return batchPage(await readBatch(source));
  return kind === "survey" ? surveyPage(checkedOne(part, surveySchema)) : resultPage(checkedOne(part, resultSchema));
}

// src/research/szz.ts
import { parse as parse2 } from "node:path";

// src/metrics/szz-scores.ts
function isHit({ proven, blamed }, variant) {
  return (blamed[variant] ?? []).some((id) => proven.some((commit) => commit.startsWith(id)));
}
function compareSzz(cases, variants) {
  const scores = variants.map((variant) => {
    const hits = cases.filter((one) => isHit(one, variant)).length;
    const candidatesPerBug = mean(cases.map(({ blamed }) => blamed[variant]?.length ?? 0));
    return { variant, hits, hitRate: hits / cases.length, candidatesPerBug };
  });
  return {
    scores,
    missedByAll: cases.filter((one) => !variants.some((variant) => isHit(one, variant))),
    cases
  };
}

// src/research/szz-rules.ts
var SZZ_VARIANTS = ["Blame", "AG", "L", "R", "MA"];
var MAX_STEPS_BACK = 10;
async function szzAnswers(store, span) {
  const files = await fixedLinesOf(store, span);
  const blame = async (lines, flags, skip) => {
    const found = await Promise.all(
      files.map((file) => blamePast(store, span.base, file.path, file[lines], flags, skip))
    );
    return [...new Set(found.flat())];
  };
  const isCosmetic = async ({ commit, path, previous }) => {
    if (!previous) return false;
    const [after = "", before = ""] = await Promise.all([
      readFileAt(store, commit, path),
      readFileAt(store, previous.commit, previous.path)
    ]);
    return isSameCode(path, before, after);
  };
  const isMerge = async ({ commit }) => await store.git(["rev-list", "--no-walk", "--merges", commit, "--"]) !== "";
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
  const isTestSide = testSideOf();
  const production = (await changedFiles(store, span)).filter(({ path, status }) => status !== "added" && !isTestSide(path) && !isProse(path)).map(({ path }) => path);
  const paths = production.some(hasGrammar) ? production.filter(hasGrammar) : production;
  const files = [];
  for (const path of paths) {
    const isCode = await codeLinesOf(path, await readFileAt(store, span.base, path) ?? "");
    const all = (await hunksOf(store, span, path)).map(({ before }) => before).filter(({ count }) => count > 0);
    const lines = all.flatMap(linesIn);
    files.push({ path, all, code: lines.filter(isCode).map((start) => ({ start, count: 1 })) });
  }
  return files;
}
async function blamePast(store, commit, path, ranges, flags, skip = async () => false) {
  const skipped = /* @__PURE__ */ new Set();
  for (let step = 0; ; step++) {
    const ignored = [...skipped].map((id) => `--ignore-rev=${id}`);
    const blamed = await blameLines(store, { commit, path, ranges, flags: [...flags, ...ignored] });
    const known = skipped.size;
    for (const one of blamed) if (!skipped.has(one.commit) && await skip(one)) skipped.add(one.commit);
    if (skipped.size === known || step === MAX_STEPS_BACK)
      return blamed.map((one) => one.commit).filter((id) => !skipped.has(id));
  }
}
async function factsOf(store, commit) {
  const output = await store.git(["log", "-1", "--format=%ct", "--shortstat", "--no-renames", commit, "--"]);
  const size = [...output.matchAll(/(\d+) (?:insertion|deletion)/g)].reduce(
    (sum, [, lines]) => sum + Number(lines),
    0
  );
  return { commit, size, time: Number.parseInt(output, 10) };
}

// src/research/szz.ts
var ANSWERS = {
  columns: { tool: ["tool", "variant"], fix: ["fix", "bfc"], commits: ["commits", "commit", "bic", "bics"] },
  required: ["fix", "commits"],
  example: "tool,fix,commits"
};
async function scoreSzz({ batch: batch2, clones, answers: files = [] }) {
  const answers = (await Promise.all(files.map(readAnswers))).flat();
  const tools = [...new Set(answers.map(({ tool }) => tool))];
  const cases = [];
  for (const { rows, result } of await readBatch(batch2)) {
    const proven = rows.filter(isProof).flatMap(({ commits }) => commits);
    if (!result || proven.length === 0) continue;
    const { fix, base } = result;
    const { repo } = rows[0];
    const clone = await findClone(clones, repo, fix);
    const own = await withStore({ repo: clone.path, fix }, (store) => szzAnswers(store, { base, fix }));
    const others = tools.map((tool) => {
      const given = answers.filter((answer) => answer.tool === tool && fix.startsWith(answer.fix));
      return [tool, [...new Set(given.flatMap(({ commits }) => commits))]];
    });
    cases.push({ repo, fix, proven, blamed: { ...own, ...Object.fromEntries(others) } });
  }
  if (cases.length === 0) {
    throw new UsageError(`${batch2} holds no confirmed culprit.`, "Run a batch that finds some first.");
  }
  return compareSzz(cases, [...SZZ_VARIANTS, ...tools]);
}
async function readAnswers(path) {
  return parseTable(await readInput(path, LARGEST_TABLE_BYTES), path, ANSWERS).map(
    ({ cells, fault }, index) => {
      const fix = cells.fix.toLowerCase();
      const commits = cells.commits.toLowerCase().split(/[\s,;|'"[\]]+/).filter(Boolean);
      const stranger = [fix, ...commits].find((id) => !/^[0-9a-f]{7,64}$/.test(id));
      if (fault || stranger !== void 0) {
        const cure = fault ?? `"${stranger}" is not a commit id. Write ids of 7 digits or more, formatted as text.`;
        throw new UsageError(`Row ${index + 1} of ${path} is malformed.`, cure);
      }
      const tool = cells.tool || parse2(path).name;
      return { tool: SZZ_VARIANTS.some((name) => name === tool) ? `${tool} (given)` : tool, fix, commits };
    }
  );
}

export {
  plainText,
  plainLine,
  plainLines,
  printableJson,
  RESULTS_TABLE,
  BATCH_FILE,
  batchSchema,
  batchSummary,
  LARGEST_JSON_BYTES,
  readInput,
  makeOutputFolder,
  writeOutput,
  isFolder,
  decodeText,
  readJson,
  kindOf,
  checked,
  writeBatch,
  readBatch,
  batch,
  shortId,
  testLabel,
  paintOutcome,
  indented,
  section,
  firstFew,
  aligned,
  duration,
  layOut,
  widthOf,
  studyTables,
  szzTables,
  tableText,
  mutate,
  studyOf,
  htmlReport,
  scoreSzz
};
/*! Bundled license information:

escape-html/index.js:
  (*!
   * escape-html
   * Copyright(c) 2012-2013 TJ Holowaychuk
   * Copyright(c) 2015 Andreas Lubbe
   * Copyright(c) 2015 Tiancheng "Timothy" Gu
   * MIT Licensed
   *)
*/
