"""For each language, one program that holds every export.

It prints each number of the tables as 64 unsigned bits. Then, for each lookup, it reads the arguments of each
call, and prints the answer. A set is read and printed as its words.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from cases import Export, Lookup, Table

HAS_BMI2 = "grep -qs bmi2 /proc/cpuinfo"
PEDANTIC = "clippy-driver --edition 2024 --crate-type lib --emit metadata -Dwarnings -Wclippy::pedantic"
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


def camel(*words: str) -> str:
    name = pascal(*words)
    return name[0].lower() + name[1:]


def snake(*words: str) -> str:
    return upper(*words).lower()


def ask_with_arrays(function: str, lookup: Lookup, get: str = "get", put: str = "put") -> str:
    """The calls of a lookup in a language like C, where a set is in one of the arrays `b0`, `b1` and so on."""
    each, is_narrow = f"for (int w = 0; w < {lookup.words()}; w++)", lookup.words() == 1
    kinds = list(enumerate(lookup.signature[:-1]))
    reads = [f"{each} b{at}[w] = {get}();" if kind == "s" else f"int n{at} = {get}Int();" for at, kind in kinds]
    arguments = [f"n{at}" if kind == "n" else f"b{at}" + "[0]" * is_narrow for at, kind in kinds]
    call = f"{function}({', '.join(arguments)})"
    write = {
        "n": f"{put}Int({call});",
        "t": f"{put}Int({call} ? 1 : 0);",
        "s": f"{put}({call});" if is_narrow else f"{function}({', '.join([*arguments, 'a'])});\n{each} {put}(a[w]);",
    }[lookup.signature[-1]]
    return "\n".join([f"for (int n = 0; n < {len(lookup.calls)}; n++) {{", *reads, write, "}"])


def c_dump(prefix: str, table: Table) -> str:
    name = upper(prefix, table.name)
    rows = [name + "[0]" * level for level in range(depth(table))]
    loops = "".join(
        f"for (size_t i{n} = 0; i{n} < sizeof {row} / sizeof {row}[0]; i{n}++) " for n, row in enumerate(rows)
    )
    return f"{loops}put((uint64_t) {name}{''.join(f'[i{n}]' for n in range(len(rows)))});"


def c_main(body: str, prefixes: list[str]) -> str:
    includes = "".join(f'#include "{prefix}.h"\n' for prefix in prefixes + prefixes[1:3])
    return f"""#include <stdio.h>\n{includes}
static uint64_t get(void) {{ unsigned long long n; return scanf("%llu", &n) == 1 ? n : 0; }}
static void put(uint64_t n) {{ printf("%llu\\n", (unsigned long long) n); }}
static int getInt(void) {{ return (int) get(); }}
static void putInt(int n) {{ put((uint64_t) n); }}
int main(void) {{\nuint64_t a[4], b0[4], b1[4], b2[4];\n{body}\nreturn 0;\n}}\n"""


def rust_dump(prefix: str, table: Table) -> str:
    numbers = f"{upper(prefix, table.name)}.iter(){'.flatten()' * (len(table.shape) - 1)}"
    high = "put((v >> 64) as u64);" * (table.bits > 64)
    return f"for &v in {numbers} {{ put(v as u64); {high} }}"


def rust_ask(prefix: str, lookup: Lookup) -> str:
    read, words = {
        1: ("get()", "[a]"),
        2: ("get() as u128 | (get() as u128) << 64", "[a as u64, (a >> 64) as u64]"),
    }.get(lookup.words(), (f"[(); {lookup.words()}].map(|()| get())", "a"))
    arguments = ", ".join(read if kind == "s" else "get() as _" for kind in lookup.signature[:-1])
    words = words if lookup.signature[-1] == "s" else "[a as u64]"
    call = f"{snake(prefix, lookup.name)}({arguments})"
    return f"for _ in 0..{len(lookup.calls)} {{ let a = {call}; for w in {words} {{ put(w); }} }}"


def rust_main(body: str, prefixes: list[str]) -> str:
    includes = "".join(f'include!("{prefix}.rs");\n' for prefix in prefixes)
    return f"""{includes}fn main() {{
let text = std::io::read_to_string(std::io::stdin()).unwrap();
let mut words = text.split_ascii_whitespace();
let mut get = || words.next().unwrap().parse::<u64>().unwrap();
let mut out = String::new();
let mut put = |n: u64| out += &format!("{{n}}\\n");
{body}\nprint!("{{out}}");\n}}\n"""


def csharp_main(body: str, _: list[str]) -> str:
    return f"""using engine.board;
class P {{
static System.Text.StringBuilder o = new System.Text.StringBuilder();
static ulong Get() {{ return ulong.Parse(System.Console.ReadLine()); }}
static void Put(ulong n) {{ o.Append(n).Append('\\n'); }}
static int GetInt() {{ return unchecked((int) Get()); }}
static void PutInt(int n) {{ Put((ulong) n); }}
static void Main() {{\nulong[] a = new ulong[4], b0 = new ulong[4], b1 = new ulong[4], b2 = new ulong[4];\n{body}\nSystem.Console.Write(o);\n}} }}\n"""


def java_dump(prefix: str, table: Table) -> str:
    arrays = [f"{pascal(prefix)}Tables.{upper(table.name)}", *(f"v{level}" for level in range(depth(table)))]
    return "".join(f"for (var {inner} : {outer}) " for outer, inner in pairwise(arrays)) + f"put({arrays[-1]});"


def java_main(body: str, _: list[str]) -> str:
    return f"""import engine.board.*;
public class Main {{
static java.io.BufferedReader in = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
static StringBuilder o = new StringBuilder();
static long get() throws Exception {{ return Long.parseUnsignedLong(in.readLine()); }}
static void put(long n) {{ o.append(Long.toUnsignedString(n)).append('\\n'); }}
static int getInt() throws Exception {{ return (int) get(); }}
static void putInt(int n) {{ put(n); }}
public static void main(String[] args) throws Exception {{
long[] a = new long[4], b0 = new long[4], b1 = new long[4], b2 = new long[4];\n{body}\nSystem.out.print(o);\n}} }}\n"""


def go_dump(prefix: str, table: Table) -> str:
    loops = f"for _, v := range &board.{pascal(prefix, table.name)} {{" + "for _, v := range v {" * (depth(table) - 1)
    return f"{loops} put(uint64(v)) {'}' * depth(table)}"


def go_ask(prefix: str, lookup: Lookup) -> str:
    is_narrow = lookup.words() == 1
    read = "get()" if is_narrow else f"[...]uint64{{{'get(), ' * lookup.words()}}}"
    arguments = ", ".join(read if kind == "s" else "int(get())" for kind in lookup.signature[:-1])
    call = f"board.{pascal(prefix, lookup.name)}({arguments})"
    write = {
        "n": f"put(uint64({call}))",
        "t": f"if {call} {{ put(1) }} else {{ put(0) }}",
        "s": f"put({call})" if is_narrow else f"for _, w := range {call} {{ put(w) }}",
    }[lookup.signature[-1]]
    return f"for n := 0; n < {len(lookup.calls)}; n++ {{ {write} }}"


def go_main(body: str, _: list[str]) -> str:
    return f"""package main
import ("bufio"; "check/board"; "os"; "strconv")
var in, out = bufio.NewScanner(os.Stdin), bufio.NewWriter(os.Stdout)
func get() uint64 {{ in.Scan(); n, _ := strconv.ParseUint(in.Text(), 10, 64); return n }}
func put(n uint64) {{ out.WriteString(strconv.FormatUint(n, 10) + "\\n") }}
func main() {{\n{body}\nout.Flush()\n}}\n"""


def typescript_ask(prefix: str, lookup: Lookup) -> str:
    arguments = ", ".join(f"getSet({lookup.words()})" if kind == "s" else "getInt()" for kind in lookup.signature[:-1])
    words = lookup.words() if lookup.signature[-1] == "s" else 1
    return f"ask({len(lookup.calls)}, {words}, () => {prefix}.{camel(prefix, lookup.name)}({arguments}));"


def typescript_main(body: str, prefixes: list[str]) -> str:
    imports = "".join(f'import * as {prefix} from "./{prefix}.js";\n' for prefix in prefixes)
    return f"""{imports}declare const process: any;
const given: string[] = process.getBuiltinModule("fs").readFileSync(0, "utf8").split("\\n").reverse();
const get = () => BigInt(given.pop() ?? 0);
const out: bigint[] = [];
const put = (n: bigint) => out.push(BigInt.asUintN(64, n));
const getInt = () => Number(BigInt.asIntN(64, get()));
const shifts = (words: number) => Array.from({{ length: words }}, (_, word) => BigInt(64 * word));
const getSet = (words: number) => shifts(words).reduce((set, shift) => set | (get() << shift), 0n);
function ask(count: number, words: number, lookup: () => bigint | number | boolean) {{
for (let n = 0; n < count; n++) {{
const answer = BigInt(lookup());
for (const shift of shifts(words)) put(answer >> shift);
}} }}
for (const square of [-1, 5, 0.5, 45]) {{
try {{ mini.miniGoldAttacks(0, square); put(0n); }} catch (error) {{ if (!(error instanceof RangeError)) throw error; }}
}}\n{body}\nconsole.log(out.join("\\n"));\n"""


def python_ask(prefix: str, lookup: Lookup) -> str:
    kinds = lookup.signature[:-1]
    arguments = ", ".join(f"get_set({lookup.words()})" if kind == "s" else "get_int()" for kind in kinds)
    words = lookup.words() if lookup.signature[-1] == "s" else 1
    return f"for _ in range({len(lookup.calls)}): put({prefix}.{snake(prefix, lookup.name)}({arguments}), {words})"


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
def get_set(words):
    return sum(next(given) << 64 * word for word in range(words))
def get_int():
    return (next(given) + 2**63) % 2**64 - 2**63
{body}\nprint("\\n".join(map(str, out)))\n"""


LANGUAGES = [
    Language(
        "c", lambda prefix: f"{prefix}.h", "main.c", c_main, c_dump,
        lambda prefix, lookup: ask_with_arrays(snake(prefix, lookup.name), lookup),
        {
            "C": f"gcc -std=c99 {STRICT} && ./main",
            "C++": f"g++ -x c++ $({HAS_BMI2} && echo -mbmi2) {STRICT} && ./main",
        },
    ),
    Language(
        "rust", lambda prefix: f"{prefix}.rs", "main.rs", rust_main, rust_dump, rust_ask,
        {
            "Rust": "rustc --edition 2024 -Dwarnings main.rs && ./main && rustdoc --test awkward.rs >&2 "
            f"&& for file in *.rs; do [ $file = main.rs ] || {PEDANTIC} $file || exit; done",
            "Rust with BMI2": f"rustc --edition 2021 -Dwarnings $({HAS_BMI2} && echo -Ctarget-feature=+bmi2) main.rs && ./main",
        },
    ),
    Language(
        "csharp", lambda prefix: f"{prefix}.cs", "main.cs", csharp_main,
        lambda prefix, table: f"foreach (var v in {pascal(prefix)}Tables.{pascal(table.name)}) Put(unchecked((ulong) v));",
        lambda prefix, lookup: ask_with_arrays(f"{pascal(prefix)}Tables.{pascal(lookup.name)}", lookup, "Get", "Put"),
        {"C#": "mcs -warnaserror -checked -out:main.exe *.cs && mono main.exe"},
    ),
    Language(
        "java", lambda prefix: f"engine/board/{pascal(prefix)}Tables.java", "Main.java", java_main, java_dump,
        lambda prefix, lookup: ask_with_arrays(f"{pascal(prefix)}Tables.{camel(lookup.name)}", lookup),
        {"Java": "javac -encoding ASCII -Xlint:all -Werror Main.java engine/board/*.java && java Main"},
    ),
    Language(
        "go", lambda prefix: f"board/{prefix}.go", "main.go", go_main, go_dump, go_ask,
        {"Go": "printf 'module check\\ngo 1.19\\n' >go.mod "
            "&& ! gofmt -d board/[b-z]*.go | head -40 | grep . >&2 && go vet ./... && go run ."},
    ),
    Language(
        "typescript", lambda prefix: f"{prefix}.ts", "main.ts", typescript_main,
        lambda prefix, table: f"for (const v of {prefix}.{upper(prefix, table.name)}) put(BigInt(v));",
        typescript_ask,
        {"TypeScript": "echo '{\"type\": \"module\"}' >package.json && tsc --init >/dev/null "
            "&& tsc --noUnusedLocals --noUnusedParameters >&2 && node main.js"},
        word_bits=32,
    ),
    Language(
        "python", lambda prefix: f"{prefix}.py", "main.py", python_main,
        lambda prefix, table: f"dump({prefix}.{upper(prefix, table.name)}, {table.shape}, {1 + (table.bits > 64)})",
        python_ask,
        {"Python": "python3 -W error main.py"},
    ),
]  # fmt: skip
