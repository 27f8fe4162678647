all:
	@tar xf autograde.tar
	@sh playmark/run
