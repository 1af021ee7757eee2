# The tests that run ROMs in emulators.
