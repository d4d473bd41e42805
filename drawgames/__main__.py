import sys

from drawgames.cli import main

sys.exit(main())
