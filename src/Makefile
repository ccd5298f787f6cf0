# For OpenBench, which builds an engine with `make EXE=NAME [CXX=COMPILER] [EVALFILE=NETWORK]`. CMake does the work.
EXE = zugwarp
BUILD = ../build-openbench
JOBS = $(shell getconf _NPROCESSORS_ONLN)

# MAKEFLAGS is dropped since OpenBench passes -j with no limit.
.PHONY: program
program:
	cmake -S .. -B $(BUILD) -D ZUGWARP_TESTS=OFF -D CMAKE_CXX_COMPILER="$(CXX)" -D ZUGWARP_NETWORK="$(EVALFILE)"
	MAKEFLAGS= cmake --build $(BUILD) --target zugwarp --parallel $(JOBS)
	cp $(BUILD)/zugwarp "$(EXE)"
