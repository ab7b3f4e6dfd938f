#include "bindings.hpp"
#include "lootpath/error.hpp"
#include "lootpath/version.hpp"

namespace lootpath::python {

std::vector<Cell> cells_from(const std::vector<Place>& places) {
    std::vector<Cell> cells;
    cells.reserve(places.size());
    for (const auto& [x, y] : places) cells.push_back({x, y});
    return cells;
}

nb::str to_python(std::string_view text) {
    PyObject* const decoded = PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace");
    if (decoded == nullptr) throw nb::python_error();
    return nb::steal<nb::str>(decoded);
}

nb::object to_python(std::optional<Time> time) {
    if (!time) return nb::none();
    if (time->ticks() % Time::ticks_per_unit == 0) return nb::int_(time->ticks() / Time::ticks_per_unit);
    return nb::float_(time->to_double());
}

nb::object to_python(const Level& level, Cell cell) {
    if (level.table) return nb::int_(cell.x + level.first_node);
    return nb::make_tuple(cell.x, cell.y);
}

nb::list to_python(const Level& level, std::span<const Cell> cells) {
    nb::list places;
    for (const Cell cell : cells) places.append(to_python(level, cell));
    return places;
}

nb::object text_or_none(std::string_view text) { return text.empty() ? nb::none() : nb::object(to_python(text)); }

namespace {

void bind_error(nb::module_& module) {
    const nb::object type = nb::steal(PyErr_NewExceptionWithDoc(
        "lootpath.Error", "Bad input or misuse. A level with no route is an answer, never an Error.",
        PyExc_ValueError, nullptr));
    module.attr("Error") = type;
    const auto translate = [](const std::exception_ptr& thrown, void* python_type) {
        try {
            std::rethrow_exception(thrown);
        } catch (const Error& error) {
            PyErr_SetObject(static_cast<PyObject*>(python_type), to_python(error.what()).ptr());
        }
    };
    nb::register_exception_translator(translate, type.inc_ref().ptr());
}

}  // namespace
}  // namespace lootpath::python

NB_MODULE(_core, module) {
    // A thread that is still searching at exit holds its level; that is no leak.
    nanobind::set_leak_warnings(false);
    module.attr("version") = lootpath::version();
    lootpath::python::bind_error(module);
    lootpath::python::bind_levels(module);
    lootpath::python::bind_searches(module);
}
