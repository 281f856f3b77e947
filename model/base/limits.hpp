#pragma once

/// What a project or an input file may hold. The engines' tighter limits are in model/engine.
namespace lutin::limits {

constexpr int pictures = 255;
constexpr int tiles = 256;
constexpr int spritePatterns = 64;
constexpr int playerLayers = 4;
constexpr int msxSpriteSide = 64;
constexpr int screens = 255;
constexpr int mapSide = 1024;
constexpr int levels = 255;
constexpr int kinds = 255;
constexpr int objectTypes = 255;
constexpr int objectFields = 255;
constexpr int fileBytes = 64 << 20;
constexpr int assembledBytes = 64 << 20;
constexpr int imageSide = 8192;
constexpr int nesting = 64;

} // namespace lutin::limits
