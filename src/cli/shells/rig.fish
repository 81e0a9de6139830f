# Completion for rig, from `rig completion fish`.

function __rig_offers
    set -l program (commandline -opc)[1]
    set program (string replace -r '^~/' "$HOME/" -- $program)
    $program --complete fish (commandline -pc | string collect) 2>/dev/null
end

complete -c rig -e
complete -c rig -f -a '(__rig_offers | string match -v :files)'
complete -c rig -F -n 'contains -- :files (__rig_offers)'
