"""esptool-js, with the licences of all that its bundle holds."""

from wordchip_tools.site.npm import Package

ESPTOOL = Package(
    "esptool-js",
    "0.7.0",
    "sha512-9wHuW/s9t4Vs6HKcr3pra3gbRVWwaN0eabMWodWH4KEJHEYZxgmWwZ3s0F4xcWVCZOc/L98bGZ4uWoZvR8KBKA==",
)
PAKO = Package(
    "pako",
    "2.1.0",
    "sha512-w+eufiZ1WuJYgPXbV/PO3NCMEc3xqylkKHzp8bxp1uW4qaSNQUkwmLLEc3kKsfz8lpV1F8Ht3U1Cm+9Srog2ug==",
)
ATOB = Package(
    "atob-lite",
    "2.0.0",
    "sha512-LEeSAWeh2Gfa2FtlQE1shxQ8zi5F9GHarrGKz08TMdODD5T4eH6BMsvtnhbWZ+XQn+Gb6om/917ucvRu7l7ukw==",
)


def esptool_licences() -> bytes:
    """As further sections of a site's credits."""
    licences = {
        ESPTOOL: ESPTOOL.read("LICENSE"),
        PAKO: PAKO.read("LICENSE") + b"\n" + PAKO.read("lib/zlib/README"),
        ATOB: ATOB.read("LICENSE.md"),
    }
    return b"".join(
        f"\n\n{package}\n{'=' * len(str(package))}\n\n".encode() + text
        for package, text in licences.items()
    )
