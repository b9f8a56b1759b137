"""Which packs an install sends, renews or leaves."""

from wordchip_tools.installer.layout import has_our_main, pack_sizes

if False:
    from wordchip_tools.installer.host import File, Host, Listing, Pack, Release, Request


class PackPlan:
    def __init__(self, host: "Host", request: "Request", listing: "Listing") -> None:
        self._host = host
        self._request = request
        self._listing = listing
        self.with_the_code: list[File] = []
        self.renewals: list[Pack] = []  # sent afterwards, and only if there is room

    async def make(self, release: "Release") -> None:
        request = self._request
        is_set_up = bool(pack_sizes(self._listing)) and await has_our_main(
            self._host, self._listing
        )
        for pack in request["packs"]:
            if self._listing.get(pack["file"]["path"]) is not None:
                await self._compare(pack, is_wanted=True)
            elif request["packs_chosen"] or not is_set_up:  # one that was removed stays away
                self.with_the_code.append(pack["file"])
        wanted = [pack["name"] for pack in request["packs"]]
        for pack in release["shipped_packs"]:
            if pack["name"] not in wanted and self._listing.get(pack["file"]["path"]) is not None:
                await self._compare(pack, is_wanted=False)

    async def _compare(self, pack: "Pack", is_wanted: bool) -> None:
        """The board has a pack of that name."""
        digest = await self._host.call("digest", pack["file"]["path"])
        if digest == pack["file"]["sha256"]:
            return
        is_named = is_wanted and self._request["packs_chosen"] and self._request["is_typed"]
        if digest in pack["earlier_digests"]:
            self.renewals.append(pack)
        elif not is_wanted:
            if await self._is_damaged(pack):
                self.renewals.append(pack)
        elif is_named or await self._is_damaged(pack) or await self._may_replace(pack):
            self.with_the_code.append(pack["file"])

    async def _is_damaged(self, pack: "Pack") -> bool:
        path = pack["file"]["path"]
        return not self._host.is_whole_pack(await self._host.read(path, self._listing[path] or 0))

    async def _may_replace(self, pack: "Pack") -> bool:
        """The board's copy is sound, so it may be its owner's own."""
        name = pack["name"]
        differs = f"The board's pack {name} differs from the one on offer"
        if self._request["packs_chosen"] or not pack["is_shipped"]:
            return await self._host.ask(differs + ".", "Replace it", "Keep the board's")
        advice = self._host.advice["replace pack"].format(name=name)
        self._host.say(f"{differs}, and is kept. {advice}")
        return False
