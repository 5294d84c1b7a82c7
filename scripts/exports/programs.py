"""For each language, one program that holds every export.

It prints each number of the tables as 64 unsigned bits. Then, for each lookup, it reads queries as a square and
the words of the occupied squares, and prints the words of the attacks.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from cases import Export, Lookup, Table

HAS_BMI2 = "grep -qs bmi2 /proc/cpuinfo"
STRICT = "-Wall -Wextra -Werror -pedantic main.c -o main"


@dataclass(frozen=True)
class Language:
    name: str
    # The file of the export with this prefix.
    file: Callable[[str], str]
    main_file: str
    main: Callable[[str, list[str]], str]
    dump: Callable[[str, Table], str]
    ask: Callable[[str, Lookup], str]
    # Shell commands, each of which builds and runs the program.
    commands: dict[str, str]
    word_bits: int = 64

    def program(self, exports: list[Export]) -> str:
        body = [self.dump(export.prefix, table) for export in exports for table in export.tables]
        body += [self.ask(export.prefix, lookup) for export in exports for lookup in export.lookups]
        return self.main("\n".join(body), [export.prefix for export in exports])


def upper(*words: str) -> str:
    return "_".join(words).replace("-", "_").upper()


def pascal(*words: str) -> str:
    return "".join(word.capitalize() for word in "-".join(words).split("-"))


def depth(table: Table) -> int:
    """The dimensions in a language with no 128-bit type."""
    return len(table.shape) + (table.bits > 64)


def arguments(lookup: Lookup, occupied: str, *more: str) -> str:
    second = occupied if lookup.second == "occupied" else lookup.second
    return ", ".join(filter(None, ["s", second, *more]))


def call_on_arrays(function: str, lookup: Lookup) -> str:
    """A statement that fills the array `a` from the array `b`, in a language like C."""
    if lookup.words() == 1:
        return f"a[0] = {function}({arguments(lookup, 'b[0]')});"
    return f"{function}({arguments(lookup, 'b', 'a')});"


def c_dump(prefix: str, table: Table) -> str:
    name = upper(prefix, table.name)
    rows = [name + "[0]" * level for level in range(depth(table))]
    loops = "".join(
        f"for (size_t i{n} = 0; i{n} < sizeof {row} / sizeof {row}[0]; i{n}++) " for n, row in enumerate(rows)
    )
    return f"{loops}put((uint64_t) {name}{''.join(f'[i{n}]' for n in range(len(rows)))});"


def c_ask(prefix: str, lookup: Lookup) -> str:
    each = f"for (int w = 0; w < {lookup.words()}; w++)"
    call = call_on_arrays(f"{prefix}_{lookup.piece}_attacks", lookup)
    return f"for (int n = 0; n < {len(lookup.queries)}; n++) {{\nint s = (int) get();\n{each} b[w] = get();\n{call}\n{each} put(a[w]);\n}}"


def c_main(body: str, prefixes: list[str]) -> str:
    includes = "".join(f'#include "{prefix}.h"\n' for prefix in prefixes + prefixes[1:3])
    return f"""#include <stdio.h>\n{includes}
static uint64_t get(void) {{ unsigned long long n; return scanf("%llu", &n) == 1 ? n : 0; }}
static void put(uint64_t n) {{ printf("%llu\\n", (unsigned long long) n); }}
int main(void) {{\nuint64_t a[4], b[4];\n{body}\nreturn 0;\n}}\n"""


def rust_dump(prefix: str, table: Table) -> str:
    numbers = f"{upper(prefix, table.name)}.iter(){'.flatten()' * (len(table.shape) - 1)}"
    high = "put((v >> 64) as u64);" * (table.bits > 64)
    return f"for &v in {numbers} {{ put(v as u64); {high} }}"


def rust_ask(prefix: str, lookup: Lookup) -> str:
    read, words = {
        1: ("get()", "[a]"),
        2: ("get() as u128 | (get() as u128) << 64", "[a as u64, (a >> 64) as u64]"),
    }.get(lookup.words(), (f"[(); {lookup.words()}].map(|()| get())", "a"))
    call = f"{prefix}_{lookup.piece}_attacks({arguments(lookup, '_b')})"
    query = f"let s = get() as usize; let _b = {read}; let a = {call};"
    return f"for _ in 0..{len(lookup.queries)} {{ {query} for w in {words} {{ put(w); }} }}"


def rust_main(body: str, prefixes: list[str]) -> str:
    includes = "".join(f'include!("{prefix}.rs");\n' for prefix in prefixes)
    return f"""{includes}fn main() {{
let text = std::io::read_to_string(std::io::stdin()).unwrap();
let mut words = text.split_ascii_whitespace();
let mut get = || words.next().unwrap().parse::<u64>().unwrap();
let mut out = String::new();
let mut put = |n: u64| out += &format!("{{n}}\\n");
{body}\nprint!("{{out}}");\n}}\n"""


def csharp_ask(prefix: str, lookup: Lookup) -> str:
    each = f"for (int w = 0; w < {lookup.words()}; w++)"
    call = call_on_arrays(f"{pascal(prefix)}Tables.{pascal(lookup.piece)}Attacks", lookup)
    return f"for (int n = 0; n < {len(lookup.queries)}; n++) {{ int s = (int) Get(); {each} b[w] = Get(); {call} {each} Put(a[w]); }}"


def csharp_main(body: str, _: list[str]) -> str:
    return f"""class P {{
static System.Text.StringBuilder o = new System.Text.StringBuilder();
static ulong Get() {{ return ulong.Parse(System.Console.ReadLine()); }}
static void Put(ulong n) {{ o.Append(n).Append('\\n'); }}
static void Main() {{\nulong[] a = new ulong[4], b = new ulong[4];\n{body}\nSystem.Console.Write(o);\n}} }}\n"""


def java_dump(prefix: str, table: Table) -> str:
    arrays = [f"{pascal(prefix)}Tables.{upper(table.name)}", *(f"v{level}" for level in range(depth(table)))]
    return "".join(f"for (var {inner} : {outer}) " for outer, inner in pairwise(arrays)) + f"put({arrays[-1]});"


def java_ask(prefix: str, lookup: Lookup) -> str:
    each = f"for (int w = 0; w < {lookup.words()}; w++)"
    call = call_on_arrays(f"{pascal(prefix)}Tables.{lookup.piece}Attacks", lookup)
    return f"for (int n = 0; n < {len(lookup.queries)}; n++) {{ int s = (int) get(); {each} b[w] = get(); {call} {each} put(a[w]); }}"


def java_main(body: str, _: list[str]) -> str:
    return f"""public class Main {{
static java.io.BufferedReader in = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
static StringBuilder o = new StringBuilder();
static long get() throws Exception {{ return Long.parseUnsignedLong(in.readLine()); }}
static void put(long n) {{ o.append(Long.toUnsignedString(n)).append('\\n'); }}
public static void main(String[] args) throws Exception {{
long[] a = new long[4], b = new long[4];\n{body}\nSystem.out.print(o);\n}} }}\n"""


def go_dump(prefix: str, table: Table) -> str:
    loops = f"for _, v := range &tables.{pascal(prefix, table.name)} {{" + "for _, v := range v {" * (depth(table) - 1)
    return f"{loops} put(uint64(v)) {'}' * depth(table)}"


def go_ask(prefix: str, lookup: Lookup) -> str:
    narrow = lookup.words() == 1
    call = f"tables.{pascal(prefix, lookup.piece)}Attacks({arguments(lookup, 'b[0]' if narrow else 'b')})"
    read = f"s := int(get()); var b [{lookup.words()}]uint64; for w := range b {{ b[w] = get() }}"
    write = f"put({call})" if narrow else f"for _, w := range {call} {{ put(w) }}"
    return f"for n := 0; n < {len(lookup.queries)}; n++ {{ {read}; {write} }}"


def go_main(body: str, _: list[str]) -> str:
    return f"""package main
import ("bufio"; "check/tables"; "os"; "strconv")
var in, out = bufio.NewScanner(os.Stdin), bufio.NewWriter(os.Stdout)
func get() uint64 {{ in.Scan(); n, _ := strconv.ParseUint(in.Text(), 10, 64); return n }}
func put(n uint64) {{ out.WriteString(strconv.FormatUint(n, 10) + "\\n") }}
func main() {{\n{body}\nout.Flush()\n}}\n"""


def typescript_ask(prefix: str, lookup: Lookup) -> str:
    call = f"{prefix}.{prefix}{pascal(lookup.piece)}Attacks({arguments(lookup, 'b')})"
    return (
        f"ask({len(lookup.queries)}, {lookup.words()}, ({'s, b' if lookup.second == 'occupied' else 's'}) => {call});"
    )


def typescript_main(body: str, prefixes: list[str]) -> str:
    imports = "".join(f'import * as {prefix} from "./{prefix}.js";\n' for prefix in prefixes)
    return f"""{imports}declare const require: any;
const given: string[] = require("fs").readFileSync(0, "utf8").split("\\n").reverse();
const get = () => BigInt(given.pop() ?? 0);
const out: bigint[] = [];
const put = (n: bigint) => out.push(BigInt.asUintN(64, n));
function ask(count: number, words: number, lookup: (s: number, b: bigint) => bigint) {{
const shifts = Array.from({{ length: words }}, (_, word) => BigInt(64 * word));
for (let n = 0; n < count; n++) {{
const a = lookup(Number(get()), shifts.reduce((b, shift) => b | (get() << shift), 0n));
for (const shift of shifts) put(a >> shift);
}} }}\n{body}\nconsole.log(out.join("\\n"));\n"""


def python_main(body: str, prefixes: list[str]) -> str:
    return f"""import sys, {", ".join(prefixes)}
given = map(int, sys.stdin)
out = []
def put(value, words):
    out.extend(value >> 64 * word & 2**64 - 1 for word in range(words))
def dump(item, shape, words):
    if isinstance(item, list):
        for inner in item: dump(inner, shape[1:], words)
    else: put(item, shape[0] if shape else words)
def ask(count, words, lookup):
    for _ in range(count): put(lookup(next(given), sum(next(given) << 64 * word for word in range(words))), words)
{body}\nprint("\\n".join(map(str, out)))\n"""


LANGUAGES = [
    Language(
        "c", lambda prefix: f"{prefix}.h", "main.c", c_main, c_dump, c_ask,
        {
            "C": f"gcc -std=c99 {STRICT} && ./main",
            "C++": f"g++ -x c++ $({HAS_BMI2} && echo -mbmi2) {STRICT} && ./main",
        },
    ),
    Language(
        "rust", lambda prefix: f"{prefix}.rs", "main.rs", rust_main, rust_dump, rust_ask,
        {
            "Rust": "rustc --edition 2024 -Dwarnings main.rs && ./main && rustdoc --test awkward.rs >&2",
            "Rust with BMI2": f"rustc --edition 2021 -Dwarnings $({HAS_BMI2} && echo -Ctarget-feature=+bmi2) main.rs && ./main",
        },
    ),
    Language(
        "csharp", lambda prefix: f"{prefix}.cs", "main.cs", csharp_main,
        lambda prefix, table: f"foreach (var v in {pascal(prefix)}Tables.{pascal(table.name)}) Put(unchecked((ulong) v));",
        csharp_ask,
        {"C#": "mcs -warnaserror -checked -out:main.exe *.cs && mono main.exe"},
    ),
    Language(
        "java", lambda prefix: f"{pascal(prefix)}Tables.java", "Main.java", java_main, java_dump, java_ask,
        {"Java": "javac -encoding ASCII -Xlint:all -Werror *.java && java Main"},
    ),
    Language(
        "go", lambda prefix: f"tables/{prefix}.go", "main.go", go_main, go_dump, go_ask,
        {"Go": "printf 'module check\\ngo 1.19\\n' >go.mod && go vet ./... && go run ."},
    ),
    Language(
        "typescript", lambda prefix: f"{prefix}.ts", "main.ts", typescript_main,
        lambda prefix, table: f"for (const v of {prefix}.{upper(prefix, table.name)}) put(BigInt(v));",
        typescript_ask,
        {"TypeScript": "tsc --strict --noUnusedLocals --noUnusedParameters --target es2020 --module node16 main.ts >&2 && node main.js"},
        word_bits=32,
    ),
    Language(
        "python", lambda prefix: f"{prefix}.py", "main.py", python_main,
        lambda prefix, table: f"dump({prefix}.{upper(prefix, table.name)}, {table.shape}, {1 + (table.bits > 64)})",
        lambda prefix, lookup: f"ask({len(lookup.queries)}, {lookup.words()}, "
        f"lambda s, b: {prefix}.{prefix}_{lookup.piece}_attacks({arguments(lookup, 'b')}))",
        {"Python": "python3 -W error main.py"},
    ),
]  # fmt: skip
