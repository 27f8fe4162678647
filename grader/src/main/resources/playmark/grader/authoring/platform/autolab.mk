# Keep this 15 below the autograder's timeout, which is 180 unless you change it.
seconds = 165

# Students read all that this prints, so the log goes to a file.
all:
	@tar xf autograde.tar
	-@exec sh playmark/grade.sh "$$PWD" "$$PWD/result.txt" $(seconds) autolab "$$PWD/handin.zip" >grader.log 2>&1
	@cat result.txt 2>/dev/null || cat playmark/crashed.txt
