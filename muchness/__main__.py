from muchness.cli import main

main()
