// The country that an expedition crosses: from above as a map with roads, and from the roadside as
// a vista. It knows nothing of a run. The same arguments always give the same picture.
#ifndef VIEW_COUNTRY_H
#define VIEW_COUNTRY_H

#include "view/view.h"

enum {
    WHOLE_WAY = 1000, // of a road
};

typedef struct {
    const Art *art;
    LandArt land;
    uint64_t seed; // places the woods, the hills and the water
    int64_t now_ms;
    ViewOptions options;
} Country;

// A land without art is a plain one.
Country country_make(const Art *art, const char *land, uint64_t seed, int64_t now_ms,
                     ViewOptions options);

// Later ones are drawn over earlier ones.
typedef enum {
    ROAD_MISSED, // can no longer be taken
    ROAD_AHEAD,
    ROAD_BEYOND, // leads on from the stop that is pointed at
    ROAD_OPEN,   // can be taken now
    ROAD_TAKEN,
} RoadLook;

typedef struct {
    Point from, to;
    RoadLook look;
} Road;

Point road_point(Road road, int32_t along);

// Fills `box`, whose edges are on whole cells, and keeps the roads and their ends clear. A river
// crosses it at about `river_y`.
void country_draw_map(const Country *country, Canvas *canvas, Box box, int32_t river_y,
                      const Road *roads, int32_t road_count);

// Sky, hills and trees, over ground that starts at `ground_y`.
void country_draw_vista(const Country *country, Canvas *canvas, Box box, int32_t ground_y,
                        Percent night);

void country_draw_motes(const Country *country, Canvas *canvas, Box box);

// A pool of light. A fire's flickers, unless the options say otherwise.
void country_draw_light(const Country *country, Canvas *canvas, Point centre, int32_t radius,
                        Colour light, bool flickers);

typedef struct {
    bool hostile; // takes the enemy's colours
    bool mirrored;
    bool still;
    Percent faded;
} LandmarkLook;

// Fills the square `box`. One without art is its id's initial.
void country_draw_landmark(const Country *country, Canvas *canvas, Box box, const char *id,
                           LandmarkLook look);

// Four corners that breathe.
void country_draw_brackets(const Country *country, Canvas *canvas, Box box, Colour colour);

// Sparks that fly out once, `age_ms` after they were struck.
void country_draw_sparks(const Country *country, Canvas *canvas, Point centre, int32_t radius,
                         Colour colour, int64_t age_ms);

#endif
