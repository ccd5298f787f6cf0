"""Works out the endings of three and four men, and writes them as Syzygy tables for the engine to embed."""
