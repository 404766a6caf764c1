#include "game/desktop/RunGame.h"

int main(int argc, char** argv)
{
    return weaver::runGame(argc, argv);
}
