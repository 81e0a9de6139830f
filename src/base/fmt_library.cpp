// fmt's compiled half. Distributions ship it only as a shared library, which a static program cannot use.
#include <fmt/format-inl.h>

template auto fmt::detail::thousands_sep_impl(locale_ref) -> thousands_sep_result<char>;
template auto fmt::detail::decimal_point_impl(locale_ref) -> char;
// Only fmt 10 keeps this one out of its headers too.
#if FMT_VERSION / 10000 == 10
template void fmt::detail::vformat_to(buffer<char>&, string_view, vformat_args<>::type, locale_ref);
#endif
