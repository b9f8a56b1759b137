"""Runs the passes in their order."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from wordchip_tools.device.code.chunks import Layout
from wordchip_tools.device.code.keywords import keyword_names
from wordchip_tools.device.code.members import is_exception, rename_members
from wordchip_tools.device.code.name_map import NameMap
from wordchip_tools.device.code.program import Plan, Program
from wordchip_tools.device.code.syntax import Entry, is_ours, module_of, plain
from wordchip_tools.device.code.variables import name_globals, rename_variables
from wordchip_tools.device.code.writing import Written, note_places, write_chunk


@dataclass(frozen=True)
class Built:
    modules: dict[str, Written]  # by name
    names: NameMap
    members: dict[str, str]  # the new names, with those of private members
    native: dict[str, Path]  # the modules that ship as they are written


def build(plan: Plan) -> Built:
    program = Program(plan)
    keywords = keyword_names(program)
    layout = Layout(program)
    places = note_places(layout)
    members = rename_members([s for chunk in layout.chunks for _, s in chunk.body], keywords)

    # The names of exceptions show in tracebacks, and the public ones wherever they are printed.
    classes = {each.name: each for each in program.statements() if isinstance(each, ast.ClassDef)}
    shown = [name for name in classes if is_exception(name, classes)]
    for chunk in layout.chunks:
        public = plan.public.get(chunk.name, ())
        wanted = {program.modules[chunk.name].globals[name]: name for name in public}
        own = [name for name in (*shown, *program.exports()) if module_of(name) in chunk.modules]
        name_globals(chunk, keywords, {name: plain(name) for name in own} | wanted)
        assert all(chunk.names[name] == wanted[name] for name in wanted)
    for chunk in layout.chunks:
        rename_variables(chunk, keywords)

    used = {*layout.chunk_of_entry.values(), *(c for c in layout.chunks if c.body)}
    modules = {c.name: write_chunk(c, layout, places) for c in layout.chunks if c in used}
    public_members = {old: new for old, new in members.items() if not old.startswith("_")}
    joined = {chunk.name: chunk.modules for chunk in layout.chunks}
    names = NameMap(public_members, dict(_globals(layout)), joined)
    for module, exported in (*plan.public.items(), *plan.exposed.items()):
        text = "".join(names.statement_for(module, name, name) + "\n" for name in exported)
        modules.setdefault(module, Written(text, {}))
    return Built(modules, names, members, program.native)


def _globals(layout: Layout) -> Iterator[tuple[str, dict[str, str]]]:
    """For each module, what has become of its globals, in the form that `NameMap` takes."""
    modules = layout.program.modules
    exports = set(layout.program.exports())
    for module in modules.read.values():
        found = {}
        for spelling, name in module.globals.items():
            is_offered = module_of(name) == module.name and not spelling.startswith("_")
            if not is_offered and name not in exports:
                continue
            if not is_ours(name):
                found[spelling] = name
            elif home := next((chunk for chunk in layout.chunks if name in chunk.names), None):
                found[spelling] = f"{home.name}:{home.names[name]}"
            elif name in modules.constants and not isinstance(modules.constants[name], Entry):
                found[spelling] = f"={modules.constants[name]!r}"
        yield module.name, found
