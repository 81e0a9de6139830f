# Run by rig_embed: writes FILES into the C++ source OUTPUT.

set(rows "")
foreach(file IN LISTS FILES)
  file(RELATIVE_PATH name ${ROOT} ${file})
  file(READ ${file} text)
  string(APPEND rows "  {\"${name}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"rig/base/embedded.h\"
namespace rig::embedded {
std::span<const EmbeddedFile> ${FUNCTION}() {
static constexpr EmbeddedFile files[] = {\n${rows}};
return files;
}
}
")
