#include "editor/ui/RunEditor.h"

int main(int argc, char** argv)
{
    return weaver::runEditor(argc, argv);
}
