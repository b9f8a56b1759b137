import dataclasses
import json
from typing import TYPE_CHECKING

import click

from wordchip_tools.cli.options import at_most_one, json_option
from wordchip_tools.errors import printable
from wordchip_tools.resources import find_pack

if TYPE_CHECKING:
    from wordchip_tools.packing.checking import Description


@click.command()
@click.argument("name", metavar="PACK")
@click.option("--words", is_flag=True, help="Print every valid guess, one a line.")
@click.option("--answers", is_flag=True, help="Print every answer, one a line.")
@click.option("--meanings", is_flag=True, help="Print every answer that has a meaning, with it.")
@click.option("--notice", is_flag=True, help="Print the word list's copyright notice.")
@json_option
def inspect(
    name: str, words: bool, answers: bool, meanings: bool, notice: bool, as_json: bool
) -> None:
    """Check a pack from end to end, and describe it."""
    at_most_one(words=words, answers=answers, meanings=meanings, notice=notice, json=as_json)
    from wordchip_tools.packing.checking import check_and_describe, opened
    from wordchip_tools.packing.listing import explained_answers, spelled_answers, spelled_words

    with opened(find_pack(name)) as pack:
        description = check_and_describe(pack)
        if words:
            lines = spelled_words(pack, description.words)
        elif answers:
            lines = spelled_answers(pack, description.answers)
        elif meanings:
            lines = explained_answers(pack)
        elif as_json:
            lines = json.dumps(dataclasses.asdict(description), indent=2).splitlines()
        elif notice:
            lines = description.notice.expandtabs().splitlines()
        else:
            lines = _lines(description)
    click.echo("\n".join(map(printable, lines)))


def _lines(pack: "Description") -> list[str]:
    facts = {
        "Title": pack.title,
        "Language": pack.language,
        "File": f"{pack.bytes:,} bytes, format {pack.format}, no damage found",
        "Alphabet": f"{' '.join(pack.alphabet)} ({len(pack.alphabet)})",
        "Tries": str(pack.tries),
    }
    if pack.themed:
        words, answers = sum(pack.words.values()), sum(pack.answers.values())
        facts["Themed"] = f"{words:,} words, {answers:,} answers"
    for length in pack.lengths:
        nodes = pack.strategy_nodes.get(length, 0)
        strategy = {0: "no strategy", 1: "an opener"}.get(nodes, f"a strategy of {nodes:,} moves")
        facts[f"{length} letters"] = (
            f"{pack.words[length]:,} words, {pack.answers[length]:,} answers, {strategy}"
        )
    if pack.meanings:
        facts["Meanings"] = f"{pack.meanings:,} of {sum(pack.answers.values()):,} answers"
    facts |= {"Licence": pack.licence, "Credit": pack.credit}
    return [f"{label + ':':12}{text}" for label, text in facts.items() if text]
