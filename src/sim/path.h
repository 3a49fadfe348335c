// Shortest paths for ground troops. Pure: the same board and request give the same path.
#ifndef SIM_PATH_H
#define SIM_PATH_H

#include "board.h"
#include "sim/sim.h"

typedef struct {
    Board board;
    Board resting; // the path must end where the mover fits on this one too: a jumper's dry land
    Cell start;    // the mover's anchor
    int32_t size;
    Footprint goal;
    Distance range;
    Distance min_range; // the path ends no nearer than this
} PathRequest;

typedef struct {
    int32_t length; // in anchors, the start included
    Cell anchors[MAX_ROUTE];
} Path;

// Finds a shortest 4-connected path that ends with the mover's footprint in range of the goal's.
// When every way is blocked it returns false, and a path to the nearest place that can be reached.
bool path_find(const PathRequest *request, Path *path);

// A far point of the path that a body can walk straight to. The next cell always counts as one,
// since a body slides round the corner that may hide it.
Vec path_furthest_visible(const Path *path, Board board, Vec from, Distance half);

#endif
