#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "content/sounds.h"
#include "sound/mixer.h"
#include "support/shipped.h"
#include "support/testing.h"

enum {
    TICK_FRAMES = MIXER_RATE / TICKS_PER_SECOND,
    LEFT_EDGE = 2 * CELL,
    MIDDLE = 14 * CELL,
};

typedef struct {
    int32_t peak;
    double left, right; // root mean square
    int32_t rises;      // of the left channel through zero
    uint64_t hash;
} Levels;

static SoundBank *shipped;
static SimState state;
static EventList events;
static Faults faults;

static SoundBank *parse(const char *text) {
    Ini ini = {0};
    faults.count = 0;
    ini_parse(&ini, "a.ini", text, strlen(text), &faults);
    SoundBank *bank = sounds_from_ini(&ini, shipped_rules(), &faults);
    ini_free(&ini);
    return bank;
}

// Plays `events` on each of the first `repeats` ticks.
static Levels listen_for(Mixer *mixer, Ticks ticks, Ticks repeats, Side viewer) {
    Levels levels = {0};
    int32_t last = 0;
    for (Ticks tick = 0; tick < ticks; tick++) {
        int16_t samples[TICK_FRAMES * MIXER_CHANNELS];
        if (tick < repeats) {
            mixer_play_events(mixer, shipped_rules(), &state, &events, viewer);
        }
        mixer_render(mixer, samples, TICK_FRAMES);
        for (int32_t i = 0; i < COUNT_OF(samples); i += MIXER_CHANNELS) {
            levels.peak = max_i32(levels.peak, max_i32(abs(samples[i]), abs(samples[i + 1])));
            levels.left += samples[i] * samples[i];
            levels.right += samples[i + 1] * samples[i + 1];
            levels.rises += last < 0 && samples[i] >= 0;
            last = samples[i];
        }
        levels.hash = hash_bytes(levels.hash, samples, sizeof samples);
    }
    levels.left = sqrt(levels.left / ticks / TICK_FRAMES);
    levels.right = sqrt(levels.right / ticks / TICK_FRAMES);
    return levels;
}

static Levels hear(const SoundBank *bank, Ticks ticks, Ticks repeats, Side viewer) {
    Mixer *mixer = mixer_create(bank);
    const Levels levels = listen_for(mixer, ticks, repeats, viewer);
    mixer_destroy(mixer);
    events.count = 0;
    return levels;
}

static void add_event(EventKind kind, int32_t subject, Distance x) {
    events.items[events.count++] =
        (Event){.kind = kind, .card = subject, .subject = subject, .at.x = x};
}

static void assert_has_sound(const char *owner, const char *moment) {
    char id[SOUND_ID_SIZE];
    snprintf(id, sizeof id, "%s.%s", owner, moment);
    if (sounds_find(shipped, id) == NULL) {
        fail_msg("data/sound has no %s", id);
    }
}

TEST(nothing_of_a_bank_is_heard_or_read_once_another_has_its_place) {
    SoundBank *old = sounds_load((DataSource){0}, NULL, &faults);
    SoundBank *mute = parse("");
    Mixer *mixer = mixer_create(old);
    mixer_play_music(mixer, MUSIC_BATTLE);
    mixer_play_cue(mixer, CUE_VICTORY);
    assert_true(listen_for(mixer, 5, 0, SIDE_BLUE).peak > 0);
    mixer_play_cue(mixer, CUE_DEFEAT);
    mixer_use_bank(mixer, mute);
    sounds_free(old);
    listen_for(mixer, 1, 0, SIDE_BLUE); // what had been mixed ahead
    assert_int_equal(listen_for(mixer, 10, 0, SIDE_BLUE).peak, 0);
    mixer_use_bank(mixer, shipped);
    assert_true(listen_for(mixer, 10, 0, SIDE_BLUE).peak > 0);
    mixer_destroy(mixer);
    sounds_free(mute);
}

TEST(the_shipped_sounds_name_only_what_the_rules_have) {
    Ini ini = {0};
    shipped_looks("sound", &ini);
    SoundBank *bank = sounds_from_ini(&ini, shipped_rules(), &faults);
    assert_string_equal(faults.count > 0 ? faults.items[0].message : "", "");
    sounds_free(bank);
    ini_free(&ini);
}

TEST(every_card_and_attack_has_a_sound_of_its_own) {
    const Rules *rules = shipped_rules();
    uint64_t hashes[MAX_CARDS];
    for (int32_t card = 0; card < rules->card_count; card++) {
        assert_has_sound(rules->cards[card].id, "play");
        add_event(EVENT_PLAYED, card, MIDDLE);
        const Levels levels = hear(shipped, 15, 1, SIDE_BLUE);
        assert_in_range(levels.peak, 500, 20000);
        hashes[card] = levels.hash;
        for (int32_t other = 0; other < card; other++) {
            assert_int_not_equal(hashes[card], hashes[other]);
        }
    }
    for (int32_t unit = 0; unit < rules->unit_count; unit++) {
        if (rules->units[unit].on_attack != NONE) {
            assert_has_sound(rules->units[unit].id, "attack");
        }
    }
}

TEST(every_area_and_mechanic_has_a_sound_of_its_own) {
    const Rules *rules = shipped_rules();
    for (const Effect *effect = rules->effects; effect < rules->effects + rules->effect_count;
         effect++) {
        for (const Step *step = effect->steps; step < effect->steps + effect->step_count; step++) {
            if (step->kind == STEP_AREA) {
                assert_has_sound(effect->id, "area");
            }
        }
    }
    for (int32_t card = 0; card < rules->card_count; card++) {
        if (card_is_champion(&rules->cards[card])) {
            assert_has_sound(rules->cards[card].id, "ability");
        }
    }
    for (int32_t unit = 0; unit < rules->unit_count; unit++) {
        if (rules->units[unit].on_special != NONE) {
            assert_has_sound(rules->units[unit].id, "special");
        }
    }
}

static Levels hear_event(const SoundBank *bank, EventKind kind, int32_t subject, int32_t amount) {
    add_event(kind, subject, MIDDLE);
    events.items[0].amount = amount;
    return hear(bank, 12, 1, SIDE_BLUE);
}

TEST(each_mechanic_of_a_card_without_sounds_is_heard_and_differs) {
    const Rules *rules = shipped_rules();
    const int32_t plain = rules_find_unit(rules, "knight");
    const int32_t effect = rules_find_effect(rules, "zap.cast");
    const Levels heard[] = {
        hear_event(shipped, EVENT_ABILITY, rules_find_card(rules, "knight"), 1),
        hear_event(shipped, EVENT_SPECIAL, plain, WHOLE),
        hear_event(shipped, EVENT_LANDED, plain, 0),
        hear_event(shipped, EVENT_COVER, plain, COVER_CLOAKED),
        hear_event(shipped, EVENT_COVER, plain, COVER_UNDERGROUND),
        hear_event(shipped, EVENT_COVER, plain, COVER_NONE),
        hear_event(shipped, EVENT_SOUL, plain, 1),
        hear_event(shipped, EVENT_SINGLED_OUT, effect, 0),
        hear_event(shipped, EVENT_FORD, effect, 1),
        hear_event(shipped, EVENT_FORD, effect, 0),
    };
    for (int32_t i = 0; i < COUNT_OF(heard); i++) {
        assert_in_range(heard[i].peak, 500, 20000);
        for (int32_t other = 0; other < i; other++) {
            assert_int_not_equal(heard[i].hash, heard[other].hash);
        }
    }
}

TEST(an_echo_sounds_the_card_that_it_repeats) {
    const int32_t giant = rules_find_card(shipped_rules(), "giant");
    assert_int_equal(hear_event(shipped, EVENT_ECHOED, giant, 0).hash,
                     hear_event(shipped, EVENT_PLAYED, giant, 5).hash);
}

TEST(sounds_from_before_abilities_and_special_attacks_still_voice_them) {
    SoundBank *bank = parse("[sound any.play]\nlayer = sine 440\n"
                            "[sound any.attack]\nlayer = sine 880\n");
    assert_true(hear_event(bank, EVENT_ABILITY, 0, 1).peak > 500);
    assert_true(hear_event(bank, EVENT_SPECIAL, 0, WHOLE).peak > 500);
    sounds_free(bank);
}

TEST(every_cue_is_heard_and_dies_away) {
    Mixer *mixer = mixer_create(shipped);
    for (Cue cue = CUE_MOVE; cue <= CUE_COINS; cue++) {
        mixer_play_cue(mixer, cue);
        assert_true(listen_for(mixer, 4 * TICKS_PER_SECOND, 0, SIDE_BLUE).peak > 1000);
        assert_int_equal(listen_for(mixer, 1, 0, SIDE_BLUE).peak, 0);
    }
    mixer_destroy(mixer);
}

TEST(a_card_without_a_sound_takes_the_common_one_at_its_own_pitch) {
    SoundBank *bank = parse("[sound any.play]\nlayer = sine 440 time=2");
    int32_t lowest = INT32_MAX;
    int32_t highest = 0;
    for (int32_t card = 0; card < 8; card++) {
        add_event(EVENT_PLAYED, card, MIDDLE);
        const int32_t hertz = hear(bank, TICKS_PER_SECOND, 1, SIDE_BLUE).rises;
        lowest = min_i32(lowest, hertz);
        highest = max_i32(highest, hertz);
    }
    assert_in_range(lowest, 320, highest - 50);
    assert_in_range(highest, 400, 600);
    sounds_free(bank);
}

TEST(what_is_on_the_hosts_left_is_on_the_guests_right) {
    add_event(EVENT_PLAYED, 0, LEFT_EDGE);
    const Levels host = hear(shipped, 10, 1, SIDE_BLUE);
    add_event(EVENT_PLAYED, 0, LEFT_EDGE);
    const Levels guest = hear(shipped, 10, 1, SIDE_RED);
    assert_true(host.left > 3 * host.right);
    assert_true(fabs(host.left - guest.right) < 1 && fabs(host.right - guest.left) < 1);
}

TEST(a_swarm_is_quieter_than_a_falling_tower) {
    const Rules *rules = shipped_rules();
    for (int32_t i = 0; i < 200; i++) {
        add_event(i % 2 == 0 ? EVENT_ATTACKED : EVENT_DIED, rules_find_unit(rules, "skeleton"),
                  MIDDLE);
    }
    const Levels swarm = hear(shipped, 20, 20, SIDE_BLUE);
    add_event(EVENT_TOWER_FELL, 0, MIDDLE);
    assert_true(swarm.left > 100);
    assert_true(swarm.left * 3 < hear(shipped, 20, 1, SIDE_BLUE).left);
}

TEST(news_takes_a_voice_from_a_crowded_fight) {
    SoundBank *bank = parse("[sound match.tower_lost]\nlayer = sine 440 time=1\n");
    const Rules *rules = shipped_rules();
    for (int32_t unit = 0; unit < 40; unit++) {
        Sound *silent = &bank->sounds[bank->sound_count++];
        *silent = bank->sounds[0];
        silent->level = 0;
        snprintf(silent->id, sizeof silent->id, "%s.attack", rules->units[unit].id);
        add_event(EVENT_ATTACKED, unit, MIDDLE);
    }
    add_event(EVENT_TOWER_FELL, 0, MIDDLE);
    assert_true(hear(bank, 5, 1, SIDE_BLUE).peak > 10000);
    sounds_free(bank);
}

TEST(everything_at_once_does_not_clip) {
    Mixer *mixer = mixer_create(shipped);
    mixer_play_music(mixer, MUSIC_OVERTIME);
    for (int32_t card = 0; card < shipped_rules()->card_count; card++) {
        add_event(EVENT_PLAYED, card, LEFT_EDGE);
    }
    add_event(EVENT_TOWER_FELL, 0, LEFT_EDGE);
    const Levels levels = listen_for(mixer, 2 * TICKS_PER_SECOND, 40, SIDE_BLUE);
    assert_in_range(levels.peak, 26000, 27900); // the limiter's ceiling, and not a sample over
    events.count = 0;
    mixer_destroy(mixer);
}

TEST(music_plays_its_notes_in_time_and_loops) {
    SoundBank *bank = parse("[sound pipe]\nsustains = yes\nlayer = sine 440 time=0.15\n"
                            "[phrase low]\nstep = 2\nnotes = a3 -\n"
                            "[music menu]\ntempo = 60\n"
                            "[part menu.tune]\nsound = pipe\nnotes = low low+24");
    Mixer *mixer = mixer_create(bank);
    mixer_play_music(mixer, MUSIC_MENU);
    for (int32_t beat = 0; beat < 4; beat++) {
        const int32_t hertz = 2 * listen_for(mixer, TICKS_PER_SECOND / 2, 0, SIDE_BLUE).rises;
        const int32_t written = beat % 2 == 0 ? 220 : 880;
        assert_in_range(hertz, written - 10, written + 10);
        listen_for(mixer, TICKS_PER_SECOND / 2, 0, SIDE_BLUE);
    }
    mixer_destroy(mixer);
    sounds_free(bank);
}

TEST(each_piece_is_whole_bars_and_fades_when_stopped) {
    Mixer *mixer = mixer_create(shipped);
    for (Music music = MUSIC_MENU; music <= MUSIC_OVERTIME; music++) {
        mixer_play_music(mixer, music);
        assert_in_range(listen_for(mixer, TICKS_PER_SECOND, 0, SIDE_BLUE).left, 300, 3000);
        mixer_play_music(mixer, MUSIC_NONE);
        listen_for(mixer, 20, 0, SIDE_BLUE);
        assert_int_equal(listen_for(mixer, 1, 0, SIDE_BLUE).peak, 0);
    }
    for (const MusicPiece *piece = shipped->pieces; piece < shipped->pieces + MAX_PIECES; piece++) {
        int32_t longest = 0;
        for (int32_t i = 0; i < piece->part_count; i++) {
            longest = max_i32(longest, piece->parts[i].phrase.length);
        }
        assert_int_equal(longest % (8 * 4 * STEPS_PER_BEAT), 0);
        for (int32_t i = 0; i < piece->part_count; i++) {
            assert_int_equal(longest % piece->parts[i].phrase.length, 0);
        }
    }
    mixer_destroy(mixer);
}

TEST(the_two_volumes_are_apart) {
    Mixer *mixer = mixer_create(shipped);
    mixer_set_volumes(mixer, 100, 0);
    mixer_play_music(mixer, MUSIC_BATTLE);
    assert_int_equal(listen_for(mixer, 5, 0, SIDE_BLUE).peak, 0);
    mixer_play_cue(mixer, CUE_PLACE);
    const int32_t full = listen_for(mixer, 10, 0, SIDE_BLUE).peak;
    mixer_set_volumes(mixer, 50, 0);
    mixer_play_cue(mixer, CUE_PLACE);
    assert_in_range(listen_for(mixer, 10, 0, SIDE_BLUE).peak, full / 5, full / 3);
    mixer_destroy(mixer);
}

TEST(faults_name_their_line_and_cause) {
    static const char *const CASES[][2] = {
        {"[sound a]\nlayer = sign 440", "a.ini:2: "},
        {"[sound a]\nlayer = sine", "needs a wave and a pitch"},
        {"[sound a]\nlayer = sine 5", "a.ini:2: "},
        {"[sound a]\nlayer = sine 440 tme=1", "time"},
        {"[sound a]\nlayer = sine 440 loud", "expected a setting"},
        {"[sound a]\nlike = b", "no sound named \"b\""},
        {"[sound nite.play]", "no card named \"nite\""},
        {"[sound archers.special]", "no unit named \"archers\""},
        {"[sound frost_ford.melt]", "no effect named \"frost_ford\""},
        {"[sound any.plya]", "play"},
        {"[music lobby]", "a.ini:1: "},
        {"[phrase p]\nnotes = h4", "neither a note"},
        {"[phrase p]\nnotes = p", "neither a note"},
        {"[phrase p]\nnotes = c8\n[phrase q]\nnotes = p+40", "out of hearing"},
        {"[phrase p]\nnotes = .*256\n[phrase q]\nnotes = p*256", "at most 16384 steps"},
        {"[sound a]\n[part menu.a]\nsound = a\nnotes = x", "no [music menu]"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_null(parse(CASES[i][0]));
        if (strstr(faults.items[0].message, CASES[i][1]) == NULL) {
            fail_msg("%s: %s", CASES[i][0], faults.items[0].message);
        }
    }
}

TEST(letter_case_tabs_and_decimal_commas_change_nothing) {
    SoundBank *clean = parse("[sound a]\nlayer = saw c#4>220.5 time=0.5\n[sound b]\nlike = a\n"
                             "[phrase up]\nnotes = c4 x\n[phrase on]\nnotes = up+2 bb3");
    SoundBank *saved =
        parse("[Sound A]\r\nLayer = Saw\tC#4>220,5  Time=0,5\r\n[sound b]\r\nlike = A\r\n"
              "[phrase Up]\r\nNotes = C4\tX\r\n[phrase on]\r\nnotes = UP+2 Bb3 ");
    assert_non_null(saved);
    assert_memory_equal(clean->sounds[1].layers, saved->sounds[1].layers, sizeof(SoundLayer));
    assert_memory_equal(clean->notes, saved->notes, sizeof clean->notes);
    sounds_free(clean);
    sounds_free(saved);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_of_a_bank_is_heard_or_read_once_another_has_its_place),
        cmocka_unit_test(the_shipped_sounds_name_only_what_the_rules_have),
        cmocka_unit_test(every_card_and_attack_has_a_sound_of_its_own),
        cmocka_unit_test(every_area_and_mechanic_has_a_sound_of_its_own),
        cmocka_unit_test(each_mechanic_of_a_card_without_sounds_is_heard_and_differs),
        cmocka_unit_test(an_echo_sounds_the_card_that_it_repeats),
        cmocka_unit_test(sounds_from_before_abilities_and_special_attacks_still_voice_them),
        cmocka_unit_test(every_cue_is_heard_and_dies_away),
        cmocka_unit_test(a_card_without_a_sound_takes_the_common_one_at_its_own_pitch),
        cmocka_unit_test(what_is_on_the_hosts_left_is_on_the_guests_right),
        cmocka_unit_test(a_swarm_is_quieter_than_a_falling_tower),
        cmocka_unit_test(news_takes_a_voice_from_a_crowded_fight),
        cmocka_unit_test(everything_at_once_does_not_clip),
        cmocka_unit_test(music_plays_its_notes_in_time_and_loops),
        cmocka_unit_test(each_piece_is_whole_bars_and_fades_when_stopped),
        cmocka_unit_test(the_two_volumes_are_apart),
        cmocka_unit_test(faults_name_their_line_and_cause),
        cmocka_unit_test(letter_case_tabs_and_decimal_commas_change_nothing),
    };
    shipped = sounds_load((DataSource){0}, NULL, &faults);
    if (shipped == NULL) {
        fprintf(stderr, "%s\n", faults.items[0].message);
        return 1;
    }
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    sounds_free(shipped);
    return failed;
}
