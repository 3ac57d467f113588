"""Start the companion."""

import sys

try:
    from .options import main
except ModuleNotFoundError as error:
    sys.exit(f'The companion needs {error.name}. Install the extra: pip install ".[terminal]"')

sys.exit(main())
