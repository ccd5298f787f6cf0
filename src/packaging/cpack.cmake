# Read by CPack. Only a launcher makes the program load its module for MPI, so the package does not depend on any MPI.
set(SHLIBDEPS_EXECUTABLE dpkg-shlibdeps -xlibopenmpi3 -xlibopenmpi3t64 -xlibopenmpi40 -xlibmpich12)
