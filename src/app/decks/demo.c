#include "demo.h"

#include <stdlib.h>
#include <string.h>

#include "content/figures.h"
#include "view/card_face.h"

void demo_open(Demo *demo, const App *app) {
    *demo = (Demo){.card = NONE};
    Faults faults = {0};
    Campaign *campaign = campaign_load(app->content->source, app->rules, &faults);
    demo->rules = malloc(sizeof *demo->rules);
    demo->state = malloc(sizeof *demo->state);
    demo->events = malloc(sizeof *demo->events);
    if (campaign != NULL && demo->rules != NULL && demo->state != NULL && demo->events != NULL) {
        memcpy(demo->scenes, campaign->demos, sizeof demo->scenes);
        *demo->rules = *app->rules;
        for (UnitKind *unit = demo->rules->units;
             unit < demo->rules->units + demo->rules->unit_count; unit++) {
            unit->targets = unit->tower == TOWER_NONE ? unit->targets : (Reach)0;
        }
        demo->view = view_create(demo->rules, app->art);
    }
    free(campaign);
}

void demo_close(Demo *demo) {
    view_destroy(demo->view);
    free(demo->rules);
    free(demo->state);
    free(demo->events);
}

static DemoKind kind_for(const Rules *rules, int32_t card) {
    if (rules->cards[card].kind == CARD_SPELL) {
        return DEMO_SPELL;
    }
    return card_figures(rules, card).hits_many ? DEMO_CROWD : DEMO_DUEL;
}

static void restart(Demo *demo) {
    demo->scene = NULL;
    demo->thousandths = 0;
    if (demo->view == NULL || demo->card == NONE) {
        return;
    }
    const DemoScene *scene = &demo->scenes[kind_for(demo->rules, demo->card)];
    if (scene->length == 0 ||
        !mode_has_card(&demo->rules->modes[scene->venue.mode], &demo->rules->cards[demo->card])) {
        return;
    }
    Rng rng = rng_seeded(0);
    const Deck unplayed = deck_random(demo->rules, scene->venue.mode, &rng);
    const SimSetup setup = venue_setup(scene->venue, &unplayed);
    sim_start(demo->rules, &setup, demo->state);
    view_reset(demo->view, demo->state);
    demo->scene = scene;
}

static void step(Demo *demo) {
    const DemoScene *scene = demo->scene;
    const MoveList star = {1, {{scene->after, demo->card, scene->cell}}};
    CommandList commands = {0};
    moves_put(&star, SIDE_BLUE, demo->state->tick, &commands);
    moves_put(&scene->friends, SIDE_BLUE, demo->state->tick, &commands);
    moves_put(&scene->foes, SIDE_RED, demo->state->tick, &commands);
    sim_step(demo->rules, demo->state, &commands, demo->events);
    view_observe(demo->view, demo->state, demo->events);
}

void demo_update(Demo *demo, const App *app, int32_t card) {
    if (card != demo->card || (demo->scene != NULL && (demo->state->tick >= demo->scene->length ||
                                                       demo->state->phase == PHASE_OVER))) {
        demo->card = card;
        restart(demo);
    }
    if (demo->scene == NULL || app->hidden) {
        return;
    }
    for (demo->thousandths += app->delta_ms * TICKS_PER_SECOND; demo->thousandths >= BETWEEN_WHOLE;
         demo->thousandths -= BETWEEN_WHOLE) {
        step(demo);
    }
}

void demo_draw(const Demo *demo, const App *app, Canvas *canvas, Box box) {
    if (demo->scene != NULL) {
        const Vec centre = {demo->scene->centre.x * CELL + HALF_CELL,
                            demo->scene->centre.y * CELL + HALF_CELL};
        Scene scene = scene_make(layout_window(demo->rules, demo->state, box, centre));
        scene.options = app_view_options(app);
        scene.options.reduce_shake = true;
        scene.quiet = true;
        scene.between = demo->thousandths;
        view_draw(demo->view, demo->state, &scene, canvas);
    } else if (demo->card != NONE) {
        card_draw_picture(canvas, box_inset(box, 2 * DOTS), app->rules, app->art, demo->card,
                          false);
    }
    canvas_frame(canvas, box, LINE_DOTS, THEME_BORDER);
}
