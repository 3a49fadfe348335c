// `step` and `load`, whose ticks may take long.
#include "os/file.h"
#include "request.h"

bool console_step(Request *request) {
    uint64_t ticks = 1;
    if (request->count > 0 && !text_to_u64(request->arguments[0], &ticks)) {
        return error_set(&request->error, "step takes a whole number of ticks, not '%.60s'",
                         request->arguments[0]);
    }
    const Ticks wanted = ticks > MAX_MATCH_TICKS ? INT32_MAX : (Ticks)ticks;
    request->console->job = (ConsoleJob){.busy = true, .ticks = wanted};
    return true;
}

bool console_load(Request *request) {
    OsBytes file;
    if (os_file_read(request->arguments[0], MAX_LOG_BYTES, &file, &request->error) != OS_OK) {
        return false;
    }
    MatchLoader *loader = match_loader_open(file.bytes, file.size, &request->error);
    os_bytes_free(&file);
    request->console->job = (ConsoleJob){.busy = loader != NULL, .loader = loader};
    return loader != NULL;
}

bool console_work(Console *console) {
    ConsoleJob *job = &console->job;
    if (job->loader != NULL) {
        return match_loader_step(job->loader);
    }
    const bool stepped = job->done < job->ticks && match_step(console->match);
    job->done += stepped;
    return stepped;
}

Percent console_progress(const Console *console) {
    const ConsoleJob *job = &console->job;
    return job->loader != NULL
               ? match_loader_progress(job->loader)
               : scale_i32(WHOLE, job->done, clamp_i32(job->ticks, 1, MAX_MATCH_TICKS));
}

void console_cancel(Console *console) {
    match_loader_free(console->job.loader);
    console->job = (ConsoleJob){0};
}

static bool adopt_loaded(Request *request, Match *match) {
    if (match == NULL) {
        return false;
    }
    const bool fit = request->console->shows_hands && match_is_secret(match)
                         ? error_set(&request->error, LOG_SECRET_REFUSAL)
                         : console_note_jump(match, &request->error);
    if (!fit) {
        match_destroy(match);
    }
    return fit && console_adopt(request, match);
}

bool console_conclude(Request *request) {
    Console *console = request->console;
    while (console_work(console)) {
    }
    bool done = true;
    if (console->job.loader != NULL) {
        done = adopt_loaded(request, match_loader_finish(console->job.loader, &request->error));
    } else {
        console_add_progress(request->answer, match_state(console->match));
    }
    console_cancel(console);
    return done;
}
