# Codecs, wordings and variants are found by the names of classes, members and parameters.
-keepattributes MethodParameters,Signature,InnerClasses,EnclosingMethod,Record
-keep class io.github.catanengine.** { *; }

# Jackson is optional, and the annotations are needed only to compile.
-dontwarn com.fasterxml.jackson.core.**
-dontwarn org.immutables.value.**
