; The linker places areas in the order in which it first meets them, so the image follows all code.
	.area	_HOME
	.area	_INITIALIZER
	.area	_GSINIT
	.area	_GSFINAL
	.area	_IMAGE
_gameImage::
