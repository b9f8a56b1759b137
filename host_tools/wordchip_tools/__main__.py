from wordchip_tools.cli import main

main()
