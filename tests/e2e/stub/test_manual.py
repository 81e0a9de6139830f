"""The manual holds together, as Markdown and as man pages."""
import re

from harness import SOURCE
from harness.installing import BUILD, manual_pages

PAGES = sorted(SOURCE.glob("man/*.md"))


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.MULTILINE | re.DOTALL)


def anchors(page):
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            for heading in re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)}


def test_the_index_lists_every_page():
    listed = re.findall(r"^\| \[.*?\]\((.*?)\) \|", (SOURCE / "man/README.md").read_text(), re.MULTILINE)
    assert sorted([*listed, "README.md"]) == [page.name for page in PAGES]


def test_every_link_leads_somewhere():
    broken = []
    for page in [SOURCE / "README.md", *PAGES]:
        for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
            target = page.parent / name if name else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {name}#{anchor}")
    assert broken == []


def test_the_man_pages_have_names_and_no_leftover_markdown():
    for page in (BUILD / name for name in manual_pages()):
        text = page.read_text().replace("\\-", "-")
        assert re.search(rf"^\.SH\sNAME\n(\..*\n)*{page.stem} - \w", text, re.MULTILINE), page
        assert not re.search(r"\.md[#>)]|\|---|```", text), page
