"""Lists the public API, from the pages of `cargo doc`, and the flags, from `--help`.

python3 tests/v1/surface.py target/doc/spielzug target/debug/spielzug > tests/v1/surface.txt
"""

import html
import re
import subprocess
import sys
from pathlib import Path

DECLARATION = re.compile(r'<pre class="rust item-decl">(.*?)</pre>|<h[34] class="code-header">(.*?)</h[34]>', re.S)
# These follow from the compiler and from other crates, not from this one.
INCIDENTAL = re.compile(r"impl\S* !?(Freeze|Unpin|UnsafeUnpin|StructuralPartialEq|(Ref)?UnwindSafe) ")


def api(folder):
    for page in sorted(folder.rglob("*.*.html")):
        path = "::".join([*page.parent.relative_to(folder).parts, page.name.split(".")[1]])
        text = page.read_text().split('id="blanket-implementations"')[0].split('id="implementors"')[0]
        in_trait_impl = False
        for whole, header in DECLARATION.findall(text):
            markup = re.sub(r"<summary.*?</summary>", "", whole or header, flags=re.S).replace("<div", " <div")
            line = " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup)).split())
            if line.startswith("impl"):
                in_trait_impl = " for " in line
            if not (in_trait_impl and line.startswith("fn ")) and not INCIDENTAL.match(line):
                yield f"{path}: {line}"


def flags(program):
    def help_of(*words):
        return subprocess.run([program, *words, "-h"], capture_output=True, text=True, check=True).stdout

    commands = re.findall(r"^  (\w+)  ", help_of().split("Commands:")[1].split("Options:")[0], re.M)
    for words in [[], *([command] for command in commands if command != "help")]:
        for item in re.findall(
            r"^ +(?:-\w, )?(--[\w-]+(?: <\S+>)?|[<\[][A-Z=]+[>\]](?:\.\.\.)?)", help_of(*words), re.M
        ):
            yield " ".join(["spielzug", *words, item])


print(*dict.fromkeys([*api(Path(sys.argv[1])), *flags(sys.argv[2])]), sep="\n")
