"""Names for the build to rename things to, the cheapest first.

MicroPython keeps each name that it meets in the heap for good, unless the name is in its ROM.
"""

import keyword
import string
from collections.abc import Iterator
from itertools import count, product

# Built-ins, and what some modules hold that the firmware does not use. No object has one of these
# as a member. A MicroPython that lacks one merely keeps it in the heap.
IN_ROM = """
    len int min max bytes str isinstance bool list tuple dict enumerate abs all bytearray callable
    chr dir divmod eval exec getattr globals hasattr hash id issubclass iter locals map next object
    ord pow print repr round set setattr sorted sum type zip bin compile complex delattr execfile
    filter float frozenset help input memoryview oct reversed slice builtins bytecode little sep end
    ArithmeticError AttributeError BaseException EOFError Ellipsis Exception GeneratorExit
    ImportError IndentationError IndexError KeyError KeyboardInterrupt LookupError MemoryError
    NameError NoneType NotImplementedError OSError OverflowError RuntimeError StopIteration
    SyntaxError SystemExit TypeError ValueError ZeroDivisionError NotImplemented StopAsyncIteration
    UnicodeError ViperTypeError
    math acos acosh asin asinh atan atan2 atanh ceil copysign cos cosh degrees e erf erfc exp expm1
    fabs factorial floor fmod frexp gamma inf isclose isfinite isinf isnan ldexp lgamma log log10
    log2 modf nan pi radians sin sinh sqrt tan tanh tau trunc cmath phase polar
    EACCES EADDRINUSE EAGAIN EALREADY EBADF ECONNABORTED ECONNREFUSED ECONNRESET EEXIST EHOSTUNREACH
    EINPROGRESS EINVAL EIO EISDIR ENOBUFS ENODEV ENOENT ENOMEM ENOTCONN EOPNOTSUPP EPERM ETIMEDOUT
    ARRAY BFINT16 BFINT32 BFINT8 BFUINT16 BFUINT32 BFUINT8 BF_LEN BF_POS BIG_ENDIAN FLOAT32 FLOAT64
    INT INT16 INT32 INT64 INT8 LITTLE_ENDIAN LONG LONGLONG NATIVE PTR SHORT UINT UINT16 UINT32
    UINT64 UINT8 ULONG ULONGLONG USHORT VOID addressof bytearray_at bytes_at sizeof
    re search sub heapq heapify heappop heappush collections OrderedDict deque namedtuple hashlib
    md5 sha1 sha256 deflate AUTO DeflateIO GZIP RAW ZLIB cryptolib aes libc_ver python_compiler tls
    CERT_NONE CERT_OPTIONAL CERT_REQUIRED MBEDTLS_VERSION PROTOCOL_TLS_CLIENT PROTOCOL_TLS_SERVER
    SSLContext btree DESC INCL websocket Task TaskQueue binascii framebuf gc io json os sys
    function generator iterator closure module bound_method dict_view default
""".split()  # noqa: SIM905

# The compiler, or the import system, gives these a meaning of its own.
RESERVED = frozenset(
    ("const", "errno", "micropython", "range", "super", "uctypes", "wordchip", *keyword.kwlist)
)


def spare_names() -> Iterator[str]:
    """Without end. Those that are not in the ROM are as short as can be."""
    yield from IN_ROM
    for length in count(1):
        for letters in product(string.ascii_uppercase, repeat=length):
            if (name := "".join(letters)) not in IN_ROM:
                yield name
