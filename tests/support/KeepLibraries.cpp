// Preloaded into tests under ASan. OpenGL's driver is unloaded before the leak check, and what its globals
// point to would then look lost.

extern "C" int dlclose(void* /*library*/)
{
    return 0;
}
