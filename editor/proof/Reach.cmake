# The reach analysis, and the traps that it proves.
target_sources(weaver_proof PRIVATE
    Arc.cpp Covers.cpp Flight.cpp Flood.cpp FloodDoors.cpp FloodGhosts.cpp FloodOrder.cpp Haunt.cpp Holders.cpp
    Explanation.cpp Impossibility.cpp Obstacle.cpp Reach.cpp Space.cpp Terrain.cpp Traps.cpp)
