#pragma once

#include <QLibrary>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace lutin::gui {

/// The functions of SDL2 that play needs. The library and the dozens that it depends on would add to every start of
/// the editor, so it is not linked but loaded by making one of these.
struct Sdl {
#ifdef Q_OS_WIN
    QLibrary library{"SDL2"};
#else
    QLibrary library{"SDL2-2.0", 0};
#endif

// NOLINTNEXTLINE(bugprone-macro-parentheses): `member` is a name that is being declared
#define LUTIN_SDL(member, name) decltype(&(name)) member = reinterpret_cast<decltype(&(name))>(library.resolve(#name))
    LUTIN_SDL(setHint, SDL_SetHint);
    LUTIN_SDL(initSubSystem, SDL_InitSubSystem);
    LUTIN_SDL(quitSubSystem, SDL_QuitSubSystem);
    LUTIN_SDL(openAudio, SDL_OpenAudioDevice);
    LUTIN_SDL(pauseAudio, SDL_PauseAudioDevice);
    LUTIN_SDL(closeAudio, SDL_CloseAudioDevice);
    LUTIN_SDL(pollEvent, SDL_PollEvent);
    LUTIN_SDL(openPad, SDL_GameControllerOpen);
    LUTIN_SDL(closePad, SDL_GameControllerClose);
    LUTIN_SDL(padWithId, SDL_GameControllerFromInstanceID);
    LUTIN_SDL(padButton, SDL_GameControllerGetButton);
    LUTIN_SDL(padAxis, SDL_GameControllerGetAxis);
#undef LUTIN_SDL
};

} // namespace lutin::gui
