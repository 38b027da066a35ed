from smart_app.cli import main

main()
