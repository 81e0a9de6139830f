# Rewrites a page of the manual for lowdown's man output.
#
#   awk -v name=rig-queue -v topic=queue -v out=FILE -f for_man.awk man/README.md man/queue.md
#
# The index gives the line for NAME. Links become references to man pages, and tables become lists, since a
# table of sentences does not fit in 80 columns.

function reference(page) {
  return page == "commands" ? "rig(1)" : page == "README" ? "rig(7)" : "rig-" page "(7)"
}

function with_references(text,    done, label, target) {
  while (match(text, /\[[^][]*\]\([A-Za-z-]*(\.md)?(#[^)]*)?\)/)) {
    label = target = substr(text, RSTART + 1, RLENGTH - 2)
    done = done substr(text, 1, RSTART - 1)
    text = substr(text, RSTART + RLENGTH)
    sub(/\]\(.*/, "", label)
    sub(/.*\]\(/, "", target)
    sub(/(\.md)?(#.*)?$/, "", target)
    done = done label (target == "" ? "" : " (see **" reference(target) "**)")
  }
  return done text
}

function split_row(row, cells,    count, i) {
  gsub(/\\\|/, "\001", row)
  count = split(row, cells, "|") - 1
  for (i = 2; i <= count; i++) {
    gsub(/\001/, "|", cells[i])
    gsub(/^ +| +$/, "", cells[i])
  }
  return count
}

NR == FNR {
  if (index($0, "](" topic ".md) |") && split_row($0, cells)) summary = cells[3]
  next
}

FNR == 1 {
  if (topic == "README") summary = "The pages of the manual"
  if (summary == "") {
    print "man/README.md does not list " topic ".md" > "/dev/stderr"
    summary = substr($0, 3)
  }
  gsub(/`/, "", summary)
  print "## NAME\n\n" name " - " summary "\n\n## DESCRIPTION" > out
  next
}

/^ *```/ { in_code = !in_code }
in_code || /^ *```/ { print > out; next }

/^!\[/ { next }

/^\|/ {
  row++
  if (row == 1) split_row($0, headings)
  if (row <= 2) next
  count = split_row(with_references($0), cells)
  body = ""
  for (i = 3; i <= count; i++) {
    if (cells[i] == "") continue
    body = body (body == "" ? "" : "  \n") (count > 3 && headings[i] != "" ? "*" headings[i] ":* " : "") cells[i]
  }
  print (body == "" ? cells[2] : cells[2] "\n: " body) "\n" > out
  next
}

{ row = 0; print with_references($0) > out }

END { if (topic != "README") print "\n## SEE ALSO\n\n**rig(7)** lists the pages of the manual." > out }
