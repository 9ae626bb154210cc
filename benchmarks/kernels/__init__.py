"""41 Triton kernels that are tuned as in production: their source, assembly and launches."""
