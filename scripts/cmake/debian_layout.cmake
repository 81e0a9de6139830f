# Run by CPack on the staged files: Debian's zsh looks elsewhere for a package's completions.

set(zsh ${CPACK_TEMPORARY_DIRECTORY}/usr/share/zsh)
file(RENAME ${zsh}/site-functions ${zsh}/vendor-completions)
