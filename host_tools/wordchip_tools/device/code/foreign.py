"""The members of objects that are not ours. The build never renames or drops one of these names.

It cannot tell whose `x.read` is, so a name that any such object has must stay as it is. A name that
the firmware does not define needs no listing, and neither does one that is written straight after
its module, as in `machine.Pin`. A module that is missing here cannot be imported.
"""

_FILES = "close fileno flush ioctl read readinto readline readlines seek tell write"

_BUILT_IN = f"""
    add append args bit_length buffer center clear copy count decode deleter difference
    difference_update discard encode endswith errno extend find format from_bytes fromhex fromkeys
    get getter hex imag index indices insert intersection intersection_update isalpha isdigit
    isdisjoint islower isspace issubset issuperset isupper items itemsize join keys lower lstrip
    partition pend_throw pop popitem real remove replace reverse rfind rindex rpartition rsplit
    rstrip send setdefault setter sort split splitlines start startswith step stop strip
    symmetric_difference symmetric_difference_update throw to_bytes union update upper value values
    {_FILES}
"""

# The two drivers that `wordchip flash --driver` supports.
_PANEL_DRIVERS = """
    ST7789 bitmap blit_buffer fill fill_rect hard_reset height hline init init_cmds inversion_mode
    line off on pixel rect rotation sleep_mode soft_reset text vline vscrdef vscsad width
"""

MODULES = {
    "_thread": "acquire allocate_lock exit get_ident locked release stack_size start_new_thread",
    "array": "array typecode",
    "binascii": "a2b_base64 b2a_base64 crc32 hexlify unhexlify",
    "deflate": "",
    "errno": "errorcode",
    "esp32": """
        active bitstream_channel bitstream_rmt clock_div commit deinit erase_key get_blob get_i32
        get_next_update idf_heap_info info init irq load_binary loop loop_count
        mark_app_valid_cancel_rollback raw_temperature readblocks run set_blob set_boot set_i32
        set_wakeup_period source_freq wait_done wake_on_ext0 wake_on_ext1 wake_on_gpio
        wake_on_touch wake_on_ulp write_pulses writeblocks
    """,
    "framebuf": """
        FrameBuffer GS2_HMSB GS4_HMSB GS8 MONO_HLSB MONO_HMSB MONO_VLSB RGB565 blit ellipse fill
        fill_rect hline line pixel poly rect scroll text vline
    """,
    "gc": "collect disable enable isenabled mem_alloc mem_free threshold",
    "io": "getvalue open",
    "json": "dump dumps load loads",
    "machine": """
        ADC ATTN_11DB I2C IN IRQ_FALLING IRQ_RISING OPEN_DRAIN OUT PULL_DOWN PULL_UP PWM Pin RTC SPI
        SoftI2C SoftSPI Timer alarm any atten bitstream block channel config connect datetime
        deepsleep deinit disable_irq drive duty duty_ns duty_u16 enable_irq feed freq idle info init
        irq lightsleep memory mode off on phases pull read_u16 read_uv readblocks readfrom
        readfrom_into readfrom_mem readfrom_mem_into reset reset_cause scan sendbreak shift sleep
        soft_reset time_pulse_us toggle txdone unique_id wake_pins wake_reason width write_readinto
        writeblocks writeto writeto_mem writevto
    """,
    "micropython": "const heap_lock heap_unlock kbd_intr mem_info schedule stack_use",
    "neopixel": "ORDER bpp buf fill n pin timing",
    "network": """
        active antenna auth channel config connect country csi_available csi_disable csi_dropped
        csi_enable csi_read disconnect hostname ifconfig ipconfig isconnected mac mode phy_mode poll
        scan ssid status
    """,
    "os": "chdir getcwd ilistdir listdir machine mkdir release rename rmdir stat statvfs sync",
    "random": "choice getrandbits randint random randrange seed uniform",
    "select": "ipoll modify poll register select unregister",
    "socket": """
        accept bind connect getaddrinfo listen makefile recv recvfrom sendall sendto setblocking
        setsockopt settimeout socket
    """,
    "struct": "calcsize pack pack_into unpack unpack_from",
    "sys": "implementation modules name path platform print_exception stdin stdout version",
    "time": """
        gmtime localtime mktime sleep sleep_ms sleep_us ticks_add ticks_cpu ticks_diff ticks_ms
        ticks_us time time_ns
    """,
    "vfs": """
        chdir getcwd ilistdir mkdir mkfs mount open readblocks rename rmdir stat statvfs umount
        writeblocks
    """,
}

# Not every MicroPython has these, so an import of one can fail.
MAY_BE_MISSING = ("_thread", "esp32", "framebuf", "machine", "neopixel", "network", "socket")

MEMBERS = frozenset(" ".join([_BUILT_IN, _PANEL_DRIVERS, *MODULES.values()]).split())
