// Finds the language of a text by marks that a plain formula does not have.
import type { SourceLanguage } from "../api";

export interface Detection {
  /** Empty for a plain formula or a model, whether or not it has a mistake. */
  languages: SourceLanguage[];
  /** If not, the marks may be slips, and a text that none of the languages can read is left as it is. */
  isCertain: boolean;
}

const MODEL =
  /^[ \t]*(unknowns?[ \t]+\p{L}|subject to\b|s\.t\.|draw[ \t]+\p{L}|m(in|ax)imi[sz]e[ \t:]+[^=\s])/imu;

/** In the order in which they are tried. LaTeX is late, since a program's comments may hold some. */
const CERTAIN: [SourceLanguage, RegExp][] = [
  ["spreadsheet", /^\s*=(?!=)/],
  ["python", /^[ \t]*(def[ \t]+\w+[ \t]*\(|import[ \t]+(numpy|math)\b|from[ \t]+[\w.]+[ \t]+import\b)/m],
  ["python", /(^|=)[ \t]*lambda[ \t]+[\p{L}_][^:\n?]*:/mu],
  ["matlab", /^[ \t]*function\b[^(\n]*=|(^|=)[ \t]*@[ \t]*\(/m],
  ["javascript", /\bfunction\b[ \t]*[\w$]*[ \t]*\(|(^|=)[ \t]*(\([^()\n]*\)|[\w$]+)[ \t]*=>/m],
  ["latex", /\\[a-zA-Z]{2}|^\s*(\$[^\t]*\$[\s.,]*$|\\[[(])/],
  ["python", /\b(np|numpy|jnp|torch|math)\.[a-z]/],
  ["javascript", /\bMath\.\w/],
];

const INDEXED_FROM_ZERO = /\bx\[(0\]|-\d+\]|-?\d*:)|\bx\.(reduce|map|length)\b/;
const OF_VECTOR = /\b(sum|prod|mean|norm|len|length|numel|min|max)\(/;

function possibleLanguages(code: string): SourceLanguage[] {
  if (/^(?=.*\bfor\b).*\bin\b|^(?=.*\bif\b).*\belse\b/m.test(code)) return ["python"];
  // Beside a "y" that is not being defined, "x" is one coordinate and not all of them.
  if (/\b[yz]\b/.test(code) && !/\b[yz] *=(?!=)/.test(code) && /\bx[[(]/.test(code)) return [];
  if (/\bx\((\d+|end)[:)]/.test(code) || (/\.[*/^]/.test(code) && OF_VECTOR.test(code))) return ["matlab"];
  // Without x[0], nothing shows that x[1] is the second coordinate.
  const hasPythonsPower =
    code.includes("**") && !/\bx\[/.test(code) && (/%|\/\//.test(code) || OF_VECTOR.test(code));
  if (!hasPythonsPower && !INDEXED_FROM_ZERO.test(code)) return [];
  // In a lone expression, "//" is taken for Python's division and not for a comment.
  return code.includes("//") ? ["python"] : ["python", "javascript"];
}

export function detect(text: string): Detection {
  const code = text.replace(/#.*/g, "");
  const [certain] = CERTAIN.find(([, mark]) => mark.test(code)) ?? [];
  if (MODEL.test(code) && !/^\s*def\b/m.test(code)) return { languages: [], isCertain: false };
  if (certain) return { languages: [certain], isCertain: true };
  return { languages: possibleLanguages(code), isCertain: false };
}
