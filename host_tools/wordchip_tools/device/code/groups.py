"""Decides which modules are joined into one."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from wordchip_tools.device.code.foreign import MAY_BE_MISSING
from wordchip_tools.device.code.program import Program
from wordchip_tools.device.code.syntax import module_of


@dataclass(frozen=True)
class Group:
    is_resident: bool
    modules: list[str]  # each after those that it imports


def group_modules(program: Program) -> list[Group]:
    """Each group comes after those that it imports from.

    Modules that are not resident are joined if the same on-demand entries reach them, so an entry
    loads no more than it would from the source. All that is resident gets loaded anyway, so it is
    joined further, into the stages of the start. What a public module imports stays apart from
    the rest, since another program may want only that.
    """
    modules, entries = program.modules, program.entries
    resident_roots = {*program.plan.public, *(each.module for each in entries if each.is_resident)}
    roots = {*resident_roots, *program.plan.exposed, *(each.module for each in entries)}
    reach = {root: modules.imported_by(root) for root in sorted(roots)}
    resident = _union(reach[root] for root in resident_roots)
    stages = [stage & resident for stage in _stages(program, reach)]
    stages.sort(key=lambda stage: sum(modules[name].path.stat().st_size for name in stage))

    groups: dict[tuple[int, int, int, tuple[str, ...]], list[str]] = defaultdict(list)
    for name in modules.read:
        if name not in resident:
            kind, stage, among = 2, 0, roots
        elif _may_fail_to_load(program, name):  # so it must not take others with it
            kind, stage, among = 1, 0, resident_roots
        else:
            first = (number for number, each in enumerate(stages) if name in each)
            kind, stage, among = 0, next(first, len(stages)), set(program.plan.public)
        reached_by = tuple(root for root in reach if root in among and name in reach[root])
        # What a module imports is reached by every root that reaches it, and so sorts no later.
        groups[kind, -len(reached_by), stage, reached_by].append(name)
    return [Group(key[0] < 2, groups[key]) for key in sorted(groups)]


def _stages(program: Program, reach: dict[str, set[str]]) -> list[set[str]]:
    """What the resident entries into each folder import, and what may be needed before any."""
    by_folder: dict[str, set[str]] = defaultdict(set)
    for entry in program.entries:
        if entry.is_resident:
            by_folder[entry.module.split(".")[1]] |= reach[entry.module]
    at_start = _union(reach[root] for root in program.plan.public)
    needed_early: set[str] = set()
    while True:
        paths = {program.modules[name].path for name in at_start}
        named = [each for each in program.entries if each.path in paths and not each.is_resident]
        found = _union(reach[each.module] for each in named)
        if found == needed_early:
            return [needed_early, *(by_folder[folder] for folder in sorted(by_folder))]
        needed_early = found
        at_start |= found - _union(by_folder.values())


def _may_fail_to_load(program: Program, name: str) -> bool:
    modules = [program.modules[each] for each in program.modules.imported_by(name)]
    return any(module_of(each) in MAY_BE_MISSING for m in modules for each in m.globals.values())


def _union(sets: Iterable[set[str]]) -> set[str]:
    return set().union(*sets)
