; The maze's primitives, which model/engine/maze.h describes.
; While the picture is drawn, writes to video memory must be 29 T-states apart, counting the MSX's wait states.

	.module	maze

TileCharacters = 0xC000		; four pages: top-left, top-right, bottom-left, bottom-right
MapWidth = 0xC6D0

TerrainTiles = 11
ViewCharacters = 26
ViewTerrain = 0xC400 + 2 * ViewCharacters + 2
WindowSize = 20
WindowAddress = 0x1800 + 32 + 1

VdpData = 0x98
VdpControl = 0x99

	.area	_CODE

; HL: the address. An interrupt between the two writes would make the chip forget the first.
_setVideoAddress::
	ld	a,l
	di
	out	(VdpControl),a
	ld	a,h
	or	#0x40
	ei
	out	(VdpControl),a
	ret

; Splits the count in DE into B, the bytes of the first run, and D, the number of runs. Z is set if it is 0.
splitCount:
	ld	a,d
	or	e
	ret	z
	ld	b,e
	dec	de
	inc	d
	ret

; HL: the bytes. DE: how many.
_writeVideo::
	call	splitCount
	ret	z
	ld	c,#VdpData
1$:	outi
	jp	nz,1$
	dec	d
	jr	nz,1$
	ret

; A: the value. DE: how many times.
_fillVideo::
	ld	c,a
	call	splitCount
	ret	z
1$:	ld	a,c
	out	(VdpData),a
	djnz	1$
	dec	d
	jr	nz,1$
	ret

; Each of these pushes one tile's two characters on a row. BC: the tile. H goes from one half's page to the other's.
	.macro	pushFromLeft
	ld	a,(bc)
	dec	bc
	ld	l,a
	ld	e,(hl)
	inc	h
	ld	d,(hl)
	push	de
	.endm

	.macro	pushFromRight
	ld	a,(bc)
	dec	bc
	ld	l,a
	ld	d,(hl)
	dec	h
	ld	e,(hl)
	push	de
	.endm

	.macro	pushRow
	.rept	TerrainTiles / 2
	pushFromLeft
	pushFromRight
	.endm
	pushFromLeft
	.endm

; A: the rows of tiles. DE: the first tile.
; The stack is the fastest way to write, so rows go from right to left, and interrupts wait for each.
; The other register set holds B: rows left, HL: the end of the view's row, DE: the distance to the next.
_drawViewTiles::
	ld	hl,#TerrainTiles - 1
	add	hl,de
	ld	b,h
	ld	c,l
	ld	iy,#0
	add	iy,sp
	exx
	ld	b,a
	ld	de,#ViewCharacters
	ld	hl,#ViewTerrain + 2 * TerrainTiles
drawTileRow:
	di
	ld	sp,hl
	add	hl,de
	exx
	ld	h,#>TileCharacters
	pushRow
	ld	hl,#TerrainTiles
	add	hl,bc
	ld	b,h
	ld	c,l
	exx
	ld	sp,hl
	add	hl,de
	exx
	ld	h,#>TileCharacters + 2
	pushRow
	ld	sp,iy
	ei
	ld	hl,(MapWidth)
	ld	h,#0
	add	hl,bc
	ld	bc,#TerrainTiles
	add	hl,bc
	ld	b,h
	ld	c,l
	exx
	dec	b
	jp	nz,drawTileRow
	ret

; HL: the view's character for the window's top-left corner.
_showView::
	ld	de,#WindowAddress + 0x4000
	ld	a,#WindowSize
1$:	ex	af,af'
	ld	a,e
	di
	out	(VdpControl),a
	ld	a,d
	ei
	out	(VdpControl),a
	ld	bc,#32
	ex	de,hl
	add	hl,bc
	ex	de,hl
	ld	bc,#WindowSize * 256 + VdpData
2$:	outi
	jp	nz,2$
	ld	c,#ViewCharacters - WindowSize
	add	hl,bc
	ex	af,af'
	dec	a
	jp	nz,1$
	ret
