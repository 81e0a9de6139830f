"""Any text of any size arrives whole, and as text."""
import unicodedata

LARGEST = 256 * 1024
RAN = "ran-as-a-command"
OPENINGS = ["", f"!touch {RAN} ", "/clear ", "/exit ", " /model ", "# note ", "@README.md ", "-", "exit\n"]
ENDINGS = ["", " \\", " @x", " @README.md", " $x", " :smile", " /"]
# What is sent, and what must arrive.
PIECES = [(text, text) for text in (
    "word ", "\n", "\n\n", "\t", "  ", "é", "e\u0301", "日本語", "😀", "👩\u200d💻", "❤\ufe0f", "שלום", "'", '"',
    "`id`", "$(id)", "#{pane_id}", "%1;", "\\", "\n!ls", "\n/help", "❯ 1. Yes", "› ", "────", "\n[right] ",
    "\u00a0", "\U0010fffd")]
PIECES += [("\r\n", "\n"), ("\rx", "\nx"), ("\x1b[201~", ""), ("\x1b[31m", ""), ("\u202e", ""), ("\u200b", ""),
           ("\ufeff", ""), ("\x9b", ""), ("\n[rig] x", "\n> [rig] x"), ("\x1b]0;x\x07", "]0;x")]
PIECES += [(chr(code), "") for code in (*range(9), 11, 12, *range(14, 27), 28, 29, 30, 31, 127)]
# Letters and marks that draw nothing. Claude Code drops them.
BLANK = "\u034f\u115f\u1160\u17b4\u17b5\u180b\u180c\u180d\u180f\u3164"
VISIBLE = [point for point in map(chr, (*range(0x21, 0x3400), *range(0x1F300, 0x1F650)))
           if unicodedata.category(point)[0] in "LMNPS" and point not in "[" + BLANK]


def make_text(size, random):
    """A text of exactly that many bytes, and what must arrive of it."""
    opening, ending = (random.choice(OPENINGS), random.choice(ENDINGS)) if size > 40 else ("", "")
    # A tab or an @ takes another way into some agents, so half of the texts have none.
    unwanted = random.choice(["", "\t@"])
    pieces = [(opening, opening), (".", ".")]
    room = size - len((opening + "." + ending).encode())
    while room > 16:
        piece = random.choice(PIECES) if random.random() < 0.7 else (random.choice(VISIBLE),) * 2
        if not set(piece[0]) & set(unwanted):
            pieces.append(piece)
            room -= len(piece[0].encode())
    pieces.append(("." * room + ending,) * 2)
    return ["".join(side) for side in zip(*pieces)]


def content(seat, size, random, result):
    seat.up()
    conversation = None
    for number in range(size):
        length = (1, LARGEST)[number] if number < 2 else int(LARGEST ** random.random())
        sent, expected = make_text(length, random)
        message = seat.send(sent)["messageId"]
        arrived = seat.wait_for(f"[end {message}]").partition(f"[rig {message}]")[2].partition("\n")[2]
        arrived = arrived.partition("\n[rig] From the person")[0]
        same = next((at for at, pair in enumerate(zip(arrived, expected)) if pair[0] != pair[1]), len(arrived))
        around = slice(max(same - 8, 0), same + 8)
        result.check("changed", arrived != expected,
                     f"message {number}, {length} bytes: {expected[around]!a} became {arrived[around]!a}")
        seat.wait_until("idle")
        conversation = conversation or seat.status()["conversationId"]
        was_cleared = seat.status()["conversationId"] != conversation
        result.check("run as a command", (seat.rig.project / RAN).exists() or was_cleared, number)
        result.counts.update({"messages": 1, "bytes": length})
