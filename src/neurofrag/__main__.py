from neurofrag.cli import main

main()
