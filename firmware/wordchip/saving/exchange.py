"""Changes one whole save for another. The one that goes is always kept."""

import os

from wordchip.rules.message import Message, Refusal
from wordchip.saving.files import JOURNAL, MAIN, exists, remove, set_aside
from wordchip.saving.rewriting import compact

if False:
    from wordchip.saving.store import Store

_OTHER = "/other.sav"  # the save that was in use before this one


def take_in(store: "Store") -> None:
    """Go on with the file at `store.incoming`. The store must be open."""
    folder, incoming, store.incoming = store.folder, store.incoming, ""
    try:
        if store.tables or store.changes:
            compact(store)
            store.close()
            remove(folder + JOURNAL)
            if exists(folder + _OTHER):
                set_aside(folder + _OTHER)
            os.rename(folder + MAIN, folder + _OTHER)
            store.notices.append(Message("save.replaced", path=incoming))
        elif not exists(folder):
            os.mkdir(folder)
        store.close()
        remove(folder + MAIN)  # an empty one
        os.rename(incoming, folder + MAIN)
    except OSError as error:
        store.fail(error)
    finally:
        store.open()
        store.incoming = incoming


def go_back(store: "Store") -> None:
    """Change places with the save that was replaced last."""
    if not (store.incoming and exists(store.folder + _OTHER)):
        raise Refusal("save.no-other")
    store.commit()
    os.rename(store.folder + _OTHER, store.incoming)
    told = len(store.notices)
    take_in(store)
    store.notices[told : told + 1] = [Message("save.swapped")]
